package spring

import "ticklab/sim/setting"

var (
	integrator = &setting.Setting{
		Name: "integrator", Label: "Integrator", Kind: setting.Choice, Default: "semi", Live: true, OwnOptions: true,
		Options: []setting.Option{
			{Name: "euler", Label: "Euler"}, {Name: "semi", Label: "Semi-implicit"},
			{Name: "verlet", Label: "Verlet"}, {Name: "rk4", Label: "RK4"},
		},
		Help: "Euler moves, then accelerates; semi does the reverse; verlet accelerates half before and half after; rk4 averages four slopes.",
	}
	frequency = &setting.Setting{
		Name: "frequency", Label: "Spring frequency", Unit: "Hz", Min: 0.01, Max: 1000, Default: "1",
		Slider: setting.Slider{Min: 0.5, Max: 20, Step: 0.5},
		Help:   "Swings a second, without damping. A stiffer spring swings faster.",
	}
	damping = &setting.Setting{
		Name: "damping", Label: "Damping ratio", Max: 10, Default: "0",
		Slider: setting.Slider{Max: 1, Step: 0.01},
		Help:   "At 0 the spring swings for ever; at 1 it just fails to overshoot.",
	}
)
