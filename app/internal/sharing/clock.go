package sharing

import (
	"math"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// modelled moves an experiment from the real clock to a model of the author's machine, whose
// frames came at a rate. On the real clock, each reader would see a run of their own.
func modelled(e link.Experiment, rate float64) link.Experiment {
	// The real clock ignores these, so they were no part of what the author saw.
	e = e.Unset(link.All, link.At.Name).Unset(link.All, clock.Hz.Name).Unset(link.All, clock.VSync.Name)
	for _, lane := range e.Lanes() {
		for _, s := range []*setting.Setting{clock.Hz, clock.VSync, clock.FrameLoad, clock.Jitter, clock.Spike, clock.Every} {
			e = e.Unset(lane, s.Name)
		}
	}
	e = e.Unset(link.All, link.Clock.Name)
	// A rate under 60 is more likely a busy machine's than a display's.
	for _, hz := range []float64{75, 90, 100, 120, 144, 165, 180, 240, 360} {
		if math.Abs(rate/hz-1) < 0.04 {
			e, _ = e.Set(link.All, clock.Hz.Name, setting.Format(hz))
		}
	}
	return e
}
