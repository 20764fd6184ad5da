package page

import (
	"slices"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

// The functions here choose the settings that would make a difference, for one
// lane or for link.All. The page shows no others.

func machineSettings(e link.Experiment, lane string) []*setting.Setting {
	unused := func(s *setting.Setting) bool {
		return !slices.ContainsFunc(lanesOf(e, lane), func(each string) bool { return e.Values(each).Float(s) > 0 })
	}
	return slices.DeleteFunc(clock.Settings(), func(s *setting.Setting) bool {
		return !play.Applies(e, lane, s) || s == clock.Noise && unused(clock.Jitter) || s == clock.Every && unused(clock.Spike)
	})
}

func loopSettings(e link.Experiment, lane string) (settings []*setting.Setting) {
	for _, s := range loop.Settings() {
		if slices.ContainsFunc(lanesOf(e, lane), func(each string) bool { return e.Loop(each).Reads(s) }) {
			settings = append(settings, e.Setting(lane, s.Name))
		}
	}
	return settings
}

func sceneSettings(e link.Experiment, rare bool) []*setting.Setting {
	return slices.DeleteFunc(slices.Clone(e.Scene().Settings), func(s *setting.Setting) bool { return s.Rare != rare })
}

func lanesOf(e link.Experiment, lane string) []string {
	if lane == link.All {
		return e.Lanes()
	}
	return []string{lane}
}

// ownSettings lists the ways in which a lane differs from the others, to any effect.
func ownSettings(e link.Experiment, lane string) []*setting.Setting {
	all := slices.Concat(machineSettings(e, lane), loopSettings(e, lane), e.Scene().Settings)
	return slices.DeleteFunc(all, func(s *setting.Setting) bool { return !e.Overrides(lane, s.Name) })
}
