package follow

import "ticklab/sim/setting"

var (
	smoothing = &setting.Setting{
		Name: "smoothing", Label: "Smoothing", Kind: setting.Choice, Default: "lerp", Live: true,
		Options: []setting.Option{{Name: "lerp", Label: "Constant"}, {Name: "linear", Label: "k·dt"}, {Name: "exp", Label: "Exponential"}},
		Help:    "The share of the gap that a step closes: a constant that suits 60 Hz, k·dt, or 1 − exp(−k·dt).",
	}
	stiffness = &setting.Setting{
		Name: "stiffness", Label: "Stiffness k", Unit: "/s", Min: 0.1, Max: 100, Default: "6", Live: true,
		Slider: setting.Slider{Min: 1, Max: 30, Step: 0.5},
		Help:   "How fast the camera closes on the player.",
	}
)
