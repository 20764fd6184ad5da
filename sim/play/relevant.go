package play

import (
	"slices"
	"strings"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

// MachineSettings lists the machine's settings that would make a difference to a
// lane, or to [link.All].
func MachineSettings(e link.Experiment, lane string) []*setting.Setting {
	sleeps := every(e, lane, func(each string) bool { return e.Loop(each).Reads(loop.Sleep) })
	return slices.DeleteFunc(clock.Settings(), func(s *setting.Setting) bool {
		return !Applies(e, lane, s) || sleeps && (s == clock.Hz || s == clock.VSync) ||
			s == clock.Noise && off(e, lane, clock.Jitter) || s == clock.Every && off(e, lane, clock.Spike)
	})
}

// LoopSettings is [MachineSettings] for the settings of loops.
func LoopSettings(e link.Experiment, lane string) (settings []*setting.Setting) {
	for _, s := range loop.Settings() {
		unread := every(e, lane, func(each string) bool { return !e.Loop(each).Reads(s) })
		if !unread && (s != loop.CapBy || !off(e, lane, loop.Cap)) {
			settings = append(settings, e.Setting(lane, s.Name))
		}
	}
	return settings
}

func off(e link.Experiment, lane string, s *setting.Setting) bool {
	return every(e, lane, func(each string) bool { return e.Values(each).Float(s) == 0 })
}

// every reports whether something holds for a lane or, given link.All, for all.
func every(e link.Experiment, lane string, holds func(lane string) bool) bool {
	if lane != link.All {
		return holds(lane)
	}
	return !slices.ContainsFunc(e.Lanes(), func(each string) bool { return !holds(each) })
}

// OwnSettings lists the ways in which a lane differs from the others, to any effect.
func OwnSettings(e link.Experiment, lane string) []*setting.Setting {
	all := slices.Concat(MachineSettings(e, lane), LoopSettings(e, lane), e.Scene().Settings)
	return slices.DeleteFunc(all, func(s *setting.Setting) bool { return !e.Overrides(lane, s.Name) })
}

// LaneNote says in a few words what sets a lane apart: its own settings, or else
// its loop's rule.
func LaneNote(e link.Experiment, lane string) string {
	own := OwnSettings(e, lane)
	switch draw := e.Get(lane, loop.Draw.Name); {
	case len(own) == 0:
		return e.Loop(lane).Help
	case len(own) == 1 && own[0] == loop.Draw && draw != loop.Draw.Default:
		return "equal steps, " + draw + "d"
	}
	parts := make([]string, len(own))
	for i, s := range own {
		parts[i] = s.Describe(e.Get(lane, s.Name))
	}
	return strings.Join(parts, " · ")
}
