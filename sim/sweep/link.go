package sweep

import (
	"slices"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
)

// Of plans the sweep that a link spells out, of the lane that its [link.View] names.
func Of(e link.Experiment) (*Sweep, error) {
	_, lane := e.View()
	return New(e, lane, e.Values(link.All).Float(link.SweepTime), AxesOf(e, lane)...)
}

// AxesOf returns a link's [link.Vary] and [link.Against], as [New] reads them. Without the
// first, it varies whatever sets the length of the lane's step, and what the scene suggests.
func AxesOf(e link.Experiment, lane string) []string {
	first, second := e.Get(link.All, link.Vary.Name), e.Get(link.All, link.Against.Name)
	if first == "" {
		hint, rule, varied := e.Scene().Sweep, e.Loop(lane).Rule, loop.Rate
		if rule == loop.FrameLength || rule == loop.FrameLocked && !hint.StepOnly {
			varied = clock.Hz
		}
		first = varied.Name + "=" + Usual(varied)
		if second == "" && hint.Setting != "" {
			second = hint.Setting + "=" + hint.Values
		}
	}
	if second == "" {
		return []string{first}
	}
	return []string{first, second}
}

// Covers reports whether the sweep is of a lane as an experiment has it: whether they
// differ in nothing but what the sweep varies.
func (s *Sweep) Covers(e link.Experiment, lane string) bool {
	return s.at(alone(e, lane), 0).Experiment.String() == s.at(s.Base, 0).Experiment.String()
}

// Find returns the index of the finished point whose run an experiment is, or -1.
func (s *Sweep) Find(e link.Experiment) int {
	e = e.ShownAs(link.Default())
	return slices.IndexFunc(s.Points, func(p Point) bool { return p.Experiment.Same(e) })
}

// alone returns one lane of an experiment, on the model clock.
func alone(e link.Experiment, lane string) link.Experiment {
	return e.Only(lane).ShownAs(link.Default()).Unset(link.All, link.Clock.Name)
}
