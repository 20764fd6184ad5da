package link

import (
	"slices"
	"strings"

	"ticklab/sim/clock"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

// Applies reports whether a setting has any effect in a lane, or in [All], on the
// experiment's clock. A page cannot change its display, and its lanes share one main
// thread, so of the machine's settings only the cost of a step and the faults of the
// timer can differ between them.
func (e Experiment) Applies(lane string, s *setting.Setting) bool {
	switch {
	case !e.Real() || !slices.Contains(clock.Settings(), s):
		return true
	case s == clock.Hz || s == clock.VSync:
		return false
	default:
		return lane == All || s == clock.StepLoad || slices.Contains(clock.ReaderSettings(), s)
	}
}

// Ignored lists the settings that the experiment gives and its clock cannot apply,
// as they are written in a link.
func (e Experiment) Ignored() (keys []string) {
	for _, s := range clock.Settings() {
		if !e.Applies(All, s) && e.Get(All, s.Name) != s.Default {
			keys = append(keys, s.Name)
		}
		for _, lane := range e.Lanes() {
			if !e.Applies(lane, s) && e.Overrides(lane, s.Name) {
				keys = append(keys, Key(lane, s.Name))
			}
		}
	}
	if e.Real() && e.Values(All).Float(At) > 0 {
		keys = append(keys, At.Name) // real frames cannot be skipped
	}
	return keys
}

// Overridden reports whether every lane has a value of its own for a setting, so that
// the shared one has no effect.
func (e Experiment) Overridden(name string) bool {
	return name != Loop.Name && e.every(All, func(lane string) bool { return e.Owns(lane, name) })
}

// MachineSettings lists the machine's settings that would make a difference to a
// lane, or to [All].
func (e Experiment) MachineSettings(lane string) []*setting.Setting {
	sleeps := e.every(lane, func(each string) bool { return e.Loop(each).Rule == loop.Timed })
	return slices.DeleteFunc(clock.Settings(), func(s *setting.Setting) bool {
		switch {
		case !e.Applies(lane, s):
			return true
		case s == clock.Hz || s == clock.VSync:
			return sleeps
		case s == clock.Noise:
			return e.off(lane, clock.Jitter)
		case s == clock.Every:
			return e.off(lane, clock.Spike)
		}
		return false
	})
}

// LoopSettings is [Experiment.MachineSettings] for the settings of loops.
func (e Experiment) LoopSettings(lane string) (settings []*setting.Setting) {
	for _, s := range loop.SettingsOf(e.catalog.contents().loops) {
		unread := e.every(lane, func(each string) bool { return !e.Loop(each).Reads(s) })
		idle := s == loop.CapBy && e.off(lane, loop.Cap)
		if !unread && !idle {
			settings = append(settings, e.Setting(lane, s.Name))
		}
	}
	return settings
}

// SceneSettings is [Experiment.MachineSettings] for the settings of the scene.
func (e Experiment) SceneSettings(lane string) []*setting.Setting {
	kind := e.Scene()
	return slices.DeleteFunc(slices.Clone(kind.Settings), func(s *setting.Setting) bool {
		return kind.Ignores != nil && e.every(lane, func(each string) bool { return kind.Ignores(e.Values(each), s) })
	})
}

func (e Experiment) off(lane string, s *setting.Setting) bool {
	return e.every(lane, func(each string) bool { return e.Values(each).Float(s) == 0 })
}

// every reports whether something holds for a lane or, given All, for all.
func (e Experiment) every(lane string, holds func(lane string) bool) bool {
	if lane != All {
		return holds(lane)
	}
	return !slices.ContainsFunc(e.Lanes(), func(each string) bool { return !holds(each) })
}

// OwnSettings lists the ways in which a lane differs from the others, to any effect.
func (e Experiment) OwnSettings(lane string) []*setting.Setting {
	all := slices.Concat(e.MachineSettings(lane), e.LoopSettings(lane), e.SceneSettings(lane))
	return slices.DeleteFunc(all, func(s *setting.Setting) bool { return !e.Overrides(lane, s.Name) })
}

// LaneNote says in a few words what sets a lane apart: its own settings, or those of the scene
// that the others have changed, or else its loop's rule under the shared ones. Either way it says how the lane draws.
func (e Experiment) LaneNote(lane string) string {
	kind := e.Loop(lane)
	own := slices.DeleteFunc(e.OwnSettings(lane), func(s *setting.Setting) bool { return s.Name == loop.Draw.Name })
	if len(own) == 0 {
		own = e.sceneContrasts(lane)
	}
	if len(own) == 0 {
		return kind.Describe(e.Values(lane))
	}
	var parts []string
	for _, s := range own {
		parts = append(parts, s.Describe(e.Get(lane, s.Name)))
	}
	if draw := e.Get(lane, loop.Draw.Name); draw != loop.Draw.Default && kind.Reads(loop.Draw) {
		parts = append(parts, draw+"d")
	}
	return strings.Join(parts, " · ")
}

// sceneContrasts lists the scene's settings in which other lanes differ from one. It is empty if
// their loops differ too, since the loop is then the thing to describe.
func (e Experiment) sceneContrasts(lane string) []*setting.Setting {
	if !e.every(All, func(each string) bool { return e.Loop(each).Name == e.Loop(lane).Name }) {
		return nil
	}
	return slices.DeleteFunc(e.SceneSettings(lane), func(s *setting.Setting) bool {
		return e.every(All, func(each string) bool { return !e.Overrides(each, s.Name) })
	})
}
