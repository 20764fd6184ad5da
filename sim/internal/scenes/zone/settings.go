package zone

import "ticklab/sim/setting"

var crowd = &setting.Setting{
	Name: "crowd", Label: "Players", Kind: setting.Whole, Max: 5000, Default: "100", Live: true,
	Slider: setting.Slider{Max: 1500, Step: 10},
	Help:   "Players on the server. Each adds 0.04 ms to a step.",
}
