package clock

import "ticklab/sim/setting"

// The settings of a machine. All of them apply without a restart.
var (
	Seed = &setting.Setting{
		Name: "seed", Label: "Seed", Kind: setting.Whole, Max: maxSeed, Default: "1", Shared: true, Rare: true,
		Help: "Picks the scene's random numbers, such as when each shot leaves.",
	}
	Hz = &setting.Setting{
		Name: "hz", Label: "Display rate", Unit: "Hz", Min: 1, Max: 1000, Default: "60", Live: true, Rare: true,
		Slider: setting.Slider{Min: 10, Max: 240, Step: 1},
		Help:   "Refreshes of the modelled display each second; fractions are allowed.",
	}
	VSync = &setting.Setting{
		Name: "vsync", Label: "Vsync", Kind: setting.Choice, Default: "browser", Live: true, Rare: true,
		Options: []setting.Option{
			{Name: "browser", Label: "As a browser"}, {Name: "on", Label: "On"}, {Name: "off", Label: "Off"},
			{Name: "adaptive", Label: "Adaptive"},
		},
		Help: "How a modelled frame waits for the display. An adaptive display waits for the frame.",
	}
	FrameLoad = &setting.Setting{
		Name: "load", Label: "CPU load", Unit: "ms", Max: 1000, Default: "0", Live: true,
		Slider: setting.Slider{Max: 100, Step: 1},
		Help:   "Work added to every frame.",
	}
	StepLoad = &setting.Setting{
		Name: "stepload", Label: "Load for each step", Unit: "ms", Max: 1000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 40, Step: 0.5},
		Help:   "Work added to every step.",
	}
	Jitter = &setting.Setting{
		Name: "jitter", Label: "Jitter", Unit: "ms", Max: 1000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 100, Step: 1},
		Help:   "Up to this much further work in each frame, at random.",
	}
	Noise = &setting.Setting{
		Name: "noise", Label: "Jitter seed", Kind: setting.Whole, Max: maxSeed, Follows: Seed, Live: true, Rare: true,
		Help: "Picks the jitter; lanes with the same value get the same jitter.",
	}
	Spike = &setting.Setting{
		Name: "spike", Label: "Regular stall", Unit: "ms", Max: 60000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 1000, Step: 10},
		Help:   "Length of a stall that comes at regular times.",
	}
	Every = &setting.Setting{
		Name: "every", Label: "Stall every", Unit: "s", Min: 0.1, Max: 3600, Default: "2", Live: true, Rare: true,
		Slider: setting.Slider{Min: 0.5, Max: 10, Step: 0.5},
		Help:   "Wall time from one regular stall to the next.",
	}
	Timer = &setting.Setting{
		Name: "timer", Label: "Timer grid", Unit: "ms", Max: 1000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 20, Step: 0.125},
		Help:   "Clock readings are rounded down, and sleeps end, on this grid; 0 is exact.",
	}
	Wobble = &setting.Setting{
		Name: "wobble", Label: "Timestamp wobble", Unit: "ms", Max: 100, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 5, Step: 0.05},
		Help:   "Clock readings are early or late by up to this much, at random. The frames themselves keep their times.",
	}
)

const maxSeed = 1<<32 - 1

// Settings lists the machine's settings in link order.
func Settings() []*setting.Setting {
	return []*setting.Setting{Hz, VSync, FrameLoad, StepLoad, Jitter, Noise, Spike, Every, Timer, Wobble}
}

// ReaderSettings lists those of [Settings] that change how a frame's time is read, so
// that they apply to real and recorded frames too.
func ReaderSettings() []*setting.Setting { return []*setting.Setting{Timer, Wobble} }
