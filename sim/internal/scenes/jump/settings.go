package jump

import "ticklab/sim/setting"

var (
	integrator = &setting.Setting{
		Name: "integrator", Label: "Integrator", Kind: setting.Choice, Default: "euler", Live: true,
		Options: []setting.Option{
			{Name: "euler", Label: "Euler"}, {Name: "semi", Label: "Semi-implicit"},
			{Name: "verlet", Label: "Verlet"}, {Name: "snap", Label: "Quake III"},
		},
		Help: "Euler moves, then applies gravity; semi does the reverse; verlet moves by the mean velocity; snap also rounds it.",
	}
	ledge = &setting.Setting{
		Name: "ledge", Label: "Ledge height", Unit: "units", Max: 1000, Default: "42", Live: true,
		Slider: setting.Slider{Min: 20, Max: 60, Step: 0.5},
		Help:   "How high the ledge is.",
	}
	takeoff = &setting.Setting{
		Name: "jump", Label: "Jump speed", Unit: "units/s", Min: 10, Max: 2000, Default: "270", Live: true,
		Slider: setting.Slider{Min: 100, Max: 500, Step: 5},
		Help:   "The upward speed with which a jump begins.",
	}
	gravity = &setting.Setting{
		Name: "gravity", Label: "Gravity", Unit: "units/s²", Min: 10, Max: 10000, Default: "800", Live: true,
		Slider: setting.Slider{Min: 100, Max: 2000, Step: 20},
		Help:   "The upward speed lost in each game second.",
	}
)
