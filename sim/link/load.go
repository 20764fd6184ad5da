package link

import (
	"ticklab/sim/clock"
	"ticklab/sim/setting"
)

// loads are the machine's settings that add work.
var loads = []*setting.Setting{clock.FrameLoad, clock.StepLoad, clock.Jitter, clock.Spike}

// Loaded reports whether any setting that adds work is in effect.
func (e Experiment) Loaded() bool {
	for _, lane := range append(e.Lanes(), All) {
		for _, s := range loads {
			if e.Get(lane, s.Name) != s.Default && e.Applies(lane, s) {
				return true
			}
		}
		for name, idle := range e.Scene().Idle {
			if lane != All && e.Get(lane, name) != idle {
				return true
			}
		}
	}
	return false
}

// Unloaded returns the experiment without the work that its settings have added. It is
// still [Experiment.Loaded] if its scene does work of its own by default.
func (e Experiment) Unloaded() Experiment {
	for _, lane := range append(e.Lanes(), All) {
		for _, s := range loads {
			if e.Applies(lane, s) {
				e = e.Unset(lane, s.Name)
			}
		}
		for name, idle := range e.Scene().Idle {
			if e.Setting(lane, name).Default == idle {
				e = e.Unset(lane, name)
			}
		}
	}
	return e
}
