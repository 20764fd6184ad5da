package race

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	raceSpeed = kit.Speed("360", "Flying speed", "How far the gryphon flies in a game second.")
	turbo     = &setting.Setting{
		Name: "turbo", Label: "Turbo", Kind: setting.Choice, Options: kit.OffOn, Default: "on", Live: true,
		Help: "As on an old PC, the machine is slow with turbo off: every frame has more work.",
	}
	burden = &setting.Setting{
		Name: "burden", Label: "Work without turbo", Unit: "ms", Max: 200, Default: "25", Live: true, Rare: true,
		Slider: setting.Slider{Max: 100, Step: 1},
		Help:   "The work that each frame gains while turbo is off.",
	}
)
