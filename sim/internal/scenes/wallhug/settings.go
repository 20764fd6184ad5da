package wallhug

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	angle = &setting.Setting{
		Name: "angle", Label: "Angle", Unit: "°", Max: 90, Default: "45", Live: true,
		Slider: setting.Slider{Max: 90, Step: 1},
		Help:   "How far the player pushes to the side of straight ahead.",
	}
	route = &setting.Setting{
		Name: "move", Label: "Movement", Kind: setting.Choice, Default: "hug",
		Options: []setting.Option{{Name: "hug", Label: "Hug the wall"}, {Name: "zigzag", Label: "Zigzag"}},
		Help:    "Whether the player pushes into the wall, or changes side with every command.",
	}
	host = &setting.Setting{
		Name: "server", Label: "Server", Kind: setting.Choice, Default: "local",
		Options: []setting.Option{{Name: "local", Label: "Local"}, {Name: "dedicated", Label: "Dedicated"}, {Name: "quakeworld", Label: "QuakeWorld"}},
		Help:    "A local server steps with the lane; a dedicated one keeps its own rate; QuakeWorld runs each command as it comes.",
	}
	ticrate = &setting.Setting{
		Name: "ticrate", Label: "sys_ticrate", Unit: "s", Min: 0.001, Max: 1, Default: "0.05", Live: true, Rare: true,
		Slider: setting.Slider{Min: 0.01, Max: 0.1, Step: 0.005},
		Help:   "The time between a dedicated server's ticks.",
	}
	serverLoad = &setting.Setting{
		Name: "serverload", Label: "Server load", Unit: "ms", Max: 1000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 200, Step: 5},
		Help:   "The work in each tick of a dedicated server, on its own machine.",
	}
	lag = &setting.Setting{
		Name: "lag", Label: "Lag", Unit: "ms", Max: 1000, Default: "0", Live: true,
		Slider: setting.Slider{Max: 500, Step: 10},
		Help:   "The time to a server that is not local, and back.",
	}
	predict = &setting.Setting{
		Name: "predict", Label: "Prediction", Kind: setting.Choice, Options: kit.OffOn, Default: "off", Live: true,
		Help: "Whether the client moves the player at once, without waiting for a server that is not local.",
	}
	rockets = &setting.Setting{
		Name: "rockets", Label: "Rockets", Kind: setting.Choice, Options: kit.OffOn, Default: "off", Live: true, Rare: true,
		Help: "Every 2 s a blast that the client cannot foresee throws the player back.",
	}
)
