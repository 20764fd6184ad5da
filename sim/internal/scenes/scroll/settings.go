package scroll

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	panSpeed = kit.Speed("300", "Scrolling speed", "How far the landscape moves in a game second.")
	teleport = &setting.Setting{
		Name: "teleport", Label: "Teleport every", Unit: "s", Max: 60, Least: 0.1, Default: "2", Live: true,
		Slider: setting.Slider{Max: 5, Step: 0.5},
		Help:   "The game time between the saucer's teleports. 0 is no saucer.",
	}
	reset = &setting.Setting{
		Name: "reset", Label: "Reset on teleport", Kind: setting.Choice, Options: kit.OffOn, Default: "off", Live: true,
		Help: "Whether a teleport also moves the previous position, from which pictures are blended.",
	}
)
