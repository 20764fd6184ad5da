package stack

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	knock = &setting.Setting{
		Name: "knock", Label: "Cannon fires itself", Kind: setting.Choice, Options: kit.OffOn, Default: "off", Live: true,
		Help: "The cannon fires once at each new castle, at the same game time in every lane.",
	}
	iterations = &setting.Setting{
		Name: "iterations", Label: "Solver iterations", Kind: setting.Whole, Min: 1, Max: 100, Default: "16", Live: true,
		Slider: setting.Slider{Min: 1, Max: 50, Step: 1},
		Help:   "How many times a step goes over all the contacts. More of them bear a longer step.",
	}
	warmstart = &setting.Setting{
		Name: "warmstart", Label: "Warm start", Kind: setting.Choice, Default: "on", Live: true, Rare: true,
		Options: []setting.Option{{Name: "off", Label: "Off"}, {Name: "on", Label: "On"}, {Name: "scaled", Label: "Scaled by dt"}},
		Help:    "Whether a contact starts from nothing, from its impulse in the last step, or from that scaled to this step's length.",
	}
)
