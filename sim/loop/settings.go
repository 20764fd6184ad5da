package loop

import "ticklab/sim/setting"

// The settings that several loops read. Each [Kind] lists the ones that affect it,
// and one that only a single loop reads is declared in that loop's file.
var (
	Rate = &setting.Setting{
		Name: "rate", Label: "Step rate", Unit: "Hz", Min: 1, Max: 1000, Default: "60", Live: true, Rare: true,
		Slider: setting.Slider{Min: 5, Max: 240, Step: 1},
		Help:   "Steps a second: a fixed or frame-locked step lasts 1/rate, a semi-fixed one at most that.",
	}
	MaxDT = &setting.Setting{
		Name: "maxdt", Label: "Clamp dt at", Unit: "ms", Max: 60000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 500, Step: 1},
		Help:   "The most wall time that one frame may take on; the excess is dropped. 0 is no limit.",
	}
	MaxSteps = &setting.Setting{
		Name: "maxsteps", Label: "Step limit", Kind: setting.Whole, Max: 10000, Default: "0", Live: true, Rare: true,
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
	Round = &setting.Setting{
		Name: "round", Label: "Step rounding", Kind: setting.Choice, Default: "down", Live: true, Rare: true,
		Options: []setting.Option{{Name: "down", Label: "Down"}, {Name: "nearest", Label: "Nearest"}},
		Help:    "Whether a fixed loop steps once a whole step is owed, or once half of one is.",
	}
	Cap = &setting.Setting{
		Name: "cap", Label: "Frame cap", Unit: "fps", Max: 1000, Least: 1, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 240, Step: 1},
		Help:   "The loop declines frames that come faster than this. 0 is no cap.",
	}
	CapBy = &setting.Setting{
		Name: "capby", Label: "Cap counts from", Kind: setting.Choice, Default: "deadline", Live: true, Rare: true,
		Options: []setting.Option{{Name: "deadline", Label: "Deadline"}, {Name: "now", Label: "Now"}},
		Help:    "Whether the cap's next wait counts from the last deadline, or from the frame that met it.",
	}
	Snap = &setting.Setting{
		Name: "snap", Label: "Snap dt to", Unit: "Hz", Max: 1000, Least: 1, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 240, Step: 1},
		Help:   "A frame time within a tenth of a refresh of 1 to 8 refreshes at this rate counts as exactly that. 0 is off.",
	}
	Smooth = &setting.Setting{
		Name: "smooth", Label: "Average dt over", Unit: "frames", Kind: setting.Whole, Min: 1, Max: maxSmooth, Default: "1", Live: true, Rare: true,
		Slider: setting.Slider{Min: 1, Max: 30, Step: 1},
		Help:   "The loop uses the mean of this many frame times.",
	}
)

// stepScale is the time scale of an engine that takes as many steps as ever, and
// makes each one longer or shorter.
var stepScale = reworded(TimeScale, "1", "Game seconds for each wall second. This engine scales the length of its step.")

// reworded returns a copy of a setting for an engine that gives it a meaning of its own.
func reworded(s *setting.Setting, value, help string) *setting.Setting {
	s = s.WithDefault(value)
	s.Help = help
	return s
}
