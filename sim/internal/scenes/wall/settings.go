package wall

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	speed     = kit.Speed("900", "Projectile speed", "How far a projectile flies in a game second.")
	thickness = &setting.Setting{
		Name: "wall", Label: "Wall thickness", Unit: "px", Min: 1, Max: 200, Default: "16", Live: true,
		Slider: setting.Slider{Min: 1, Max: 100, Step: 1},
		Help:   "How thick the wall is.",
	}
	size = &setting.Setting{
		Name: "size", Label: "Projectile size", Unit: "px", Max: 100, Default: "4", Live: true, Rare: true,
		Slider: setting.Slider{Max: 40, Step: 1},
		Help:   "How long a projectile is.",
	}
	shots = &setting.Setting{
		Name: "shots", Label: "Shots", Unit: "/s", Max: 100_000, Default: "5", Live: true, Rare: true,
		Slider: setting.Slider{Max: 50, Step: 1},
		Help:   "Shots fired in each game second.",
	}
)
