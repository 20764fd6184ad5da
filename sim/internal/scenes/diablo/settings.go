package diablo

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	monsters = &setting.Setting{
		Name: "monsters", Label: "Monsters", Kind: setting.Whole, Max: 2000, Default: "24", Live: true,
		Slider: setting.Slider{Max: 1000, Step: 4},
		Help:   "Monsters in the four areas together. Each that is awake adds 0.1 ms to a step.",
	}
	firewalls = &setting.Setting{
		Name: "firewalls", Label: "Firewalls", Kind: setting.Whole, Max: 60, Default: "2", Live: true,
		Slider: setting.Slider{Max: 60, Step: 1},
		Help:   "Firewalls on screen. Each adds 2 ms to a frame.",
	}
	dormant = &setting.Setting{
		Name: "dormant", Label: "Empty areas sleep", Kind: setting.Choice, Options: kit.OffOn, Default: "on", Live: true,
		Help: "Whether monsters sleep in the three areas that have no player.",
	}
	online = &setting.Setting{
		Name: "online", Label: "Multiplayer", Kind: setting.Choice, Options: kit.OffOn, Default: "off", Live: true, Rare: true,
		Help: "Shows a server that takes each step on time, and how far the lane is behind it.",
	}
	missile = &setting.Setting{
		Name: "missile", Label: "Missile speed", Unit: "tiles/s", Min: 1, Max: 200, Default: "20", Live: true,
		Slider: setting.Slider{Min: 5, Max: 75, Step: 0.5},
		Help:   "How many tiles the missile crosses in a game second.",
	}
)
