package game

import (
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// Settings lists the settings of a machine that apply to a game.
func Settings() []*setting.Setting {
	return slices.DeleteFunc(clock.Settings(), func(s *setting.Setting) bool { return s == clock.StepLoad || s == clock.Noise })
}

// Machines returns the experiment whose lanes a game is tried on. Unless the query sets a
// display rate or gives a lane a machine of its own, the displays have 30, 60 and 144 Hz.
func Machines(q link.Query) (link.Experiment, setting.Notices) {
	chosen := slices.ContainsFunc(q, func(p link.Pair) bool {
		return p.Name == clock.Hz.Name || p.Lane != link.All && setting.Find(clock.Settings(), p.Name) != nil
	})
	e, notices := link.Catalog{}.Build(q)
	if !chosen {
		displays, _ := link.ParseQuery(check.ThreeDisplays) // ours, and short
		e, _ = e.With(displays)                             // a lane that is not there needs no display
	}
	if slices.ContainsFunc(q, func(p link.Pair) bool { return p.Name == clock.StepLoad.Name }) {
		notices = append(notices, setting.Notice{Key: clock.StepLoad.Name, Problem: "a game's steps cannot be seen, so it was ignored"})
	}
	return e, notices
}

// machineName describes a lane's machine in a few words, such as "60 Hz" or "60 Hz, load 50 ms".
func (p Plan) machineName(lane string) string {
	if len(p.Captures[lane]) > 0 {
		return "a capture"
	}
	words := []string{p.Machines.Get(lane, clock.Hz.Name) + " Hz"}
	for _, s := range Settings() {
		if value := p.Machines.Get(lane, s.Name); s != clock.Hz && value != s.Default {
			words = append(words, strings.TrimSpace(s.Name+" "+value+" "+s.Unit))
		}
	}
	return strings.Join(words, ", ")
}
