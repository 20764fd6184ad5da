package play

import (
	"slices"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// loads are the settings that add work.
var loads = []*setting.Setting{clock.FrameLoad, clock.StepLoad, clock.Jitter, clock.Spike}

// Applies reports whether a setting has any effect in a lane, or in [link.All],
// on the experiment's clock. A page cannot change its display, and its lanes
// share one main thread, so of the machine's settings only the cost of a step and
// the grain of the timer can differ between them.
func Applies(e link.Experiment, lane string, s *setting.Setting) bool {
	switch {
	case !e.Real() || !slices.Contains(clock.Settings(), s):
		return true
	case s == clock.Hz || s == clock.VSync:
		return false
	default:
		return lane == link.All || s == clock.StepLoad || s == clock.Timer
	}
}

// Ignored lists the settings that an experiment gives and its clock cannot apply,
// as they are written in a link.
func Ignored(e link.Experiment) (keys []string) {
	for _, s := range clock.Settings() {
		if !Applies(e, link.All, s) && e.Get(link.All, s.Name) != s.Default {
			keys = append(keys, s.Name)
		}
		for _, lane := range e.Lanes() {
			if !Applies(e, lane, s) && e.Overrides(lane, s.Name) {
				keys = append(keys, link.Key(lane, s.Name))
			}
		}
	}
	if e.Real() && e.Values(link.All).Float(link.At) > 0 {
		keys = append(keys, link.At.Name) // real frames cannot be skipped
	}
	return keys
}

// Loaded reports whether any setting that adds work is in effect.
func Loaded(e link.Experiment) bool {
	for _, lane := range append(e.Lanes(), link.All) {
		for _, s := range loads {
			if e.Get(lane, s.Name) != s.Default && Applies(e, lane, s) {
				return true
			}
		}
		for name, idle := range e.Scene().Idle {
			if lane != link.All && e.Get(lane, name) != idle {
				return true
			}
		}
	}
	return false
}

func (p *Player) usesCPU() bool { return p.real && Loaded(p.Experiment()) }

// clearLoad leaves a modelled machine alone: it costs nothing, and its settings
// may be somebody's work.
func (p *Player) clearLoad() {
	if !p.real {
		return
	}
	e := p.Experiment()
	for _, lane := range append(e.Lanes(), link.All) {
		for _, s := range loads {
			if Applies(e, lane, s) {
				e = e.Unset(lane, s.Name)
			}
		}
		for name, idle := range e.Scene().Idle {
			if e = e.Unset(lane, name); lane == link.All {
				e, _ = e.Set(lane, name, idle)
			}
		}
	}
	p.load, p.limitedUntil = clock.Load{}, 0
	p.load.Configure(e.Values(link.All))
	p.Change(e)
	p.clearing = !p.live()
}
