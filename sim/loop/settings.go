package loop

import "ticklab/sim/setting"

// The settings that loops read. Each [Kind] lists the ones that affect it.
var (
	Rate = &setting.Setting{
		Name: "rate", Label: "Step rate", Unit: "Hz", Min: 1, Max: 1000, Default: "60", Live: true, Rare: true,
		Slider: setting.Slider{Min: 5, Max: 240, Step: 1},
		Help:   "Steps a second: a fixed or frame-locked step lasts 1/rate, a semi-fixed one at most that.",
	}
	MaxDT = &setting.Setting{
		Name: "maxdt", Label: "Longest frame", Unit: "ms", Max: 60000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 500, Step: 1},
		Help:   "The most wall time that one frame may take on; the excess is dropped. 0 is no limit.",
	}
	MaxSteps = &setting.Setting{
		Name: "maxsteps", Label: "Most steps a frame", Kind: setting.Whole, Max: 10000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 20, Step: 1},
		Help:   "The most steps that one frame may take; the excess is dropped. 0 is no limit.",
	}
	TimeScale = &setting.Setting{
		Name: "timescale", Label: "Time scale", Unit: "×", Min: 0.01, Max: 100, Default: "1", Live: true, Rare: true,
		Slider: setting.Slider{Min: 0.05, Max: 4, Step: 0.05},
		Help:   "Game seconds for each wall second. A frame-locked loop scales the length of its step.",
	}
	Draw = &setting.Setting{
		Name: "draw", Label: "Drawing", Kind: setting.Choice, Default: "latest", Live: true, Rare: true,
		Options: []setting.Option{
			{Name: "latest", Label: "Latest step"},
			{Name: "interpolate", Label: "Interpolate"},
			{Name: "extrapolate", Label: "Extrapolate"},
		},
		Help: "Where a fixed loop draws things when a frame falls between two steps.",
	}
)

// Settings lists the settings of all loops in link order.
func Settings() []*setting.Setting {
	return []*setting.Setting{Rate, MaxDT, MaxSteps, TimeScale, Draw}
}
