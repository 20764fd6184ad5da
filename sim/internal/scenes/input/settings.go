package input

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	latch = &setting.Setting{
		Name: "latch", Label: "Latch presses", Kind: setting.Choice, Options: kit.OffOn, Default: "off", Live: true,
		Help: "Whether a press waits until one step has used it, or lasts for exactly one frame.",
	}
	taps = &setting.Setting{
		Name: "taps", Label: "Automatic presses", Unit: "/s", Max: 20, Least: 0.1, Default: "2", Live: true,
		Slider: setting.Slider{Max: 10, Step: 0.5},
		Help:   "Presses in each wall second while nobody is playing.",
	}
)
