// Package view draws the pictures that look closely at one lane: its timeline, its
// accumulator, its blend and a miss. The page paints them, and package picture makes
// SVG and GIF files of them.
//
// A picture depends only on the run and the wall time, so it is the same however
// that moment was reached. Drawing a moving one allocates nothing.
package view

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/loop"
)

// Subject is the lane that a picture is of, at a wall time. Call [Subject.Follow]
// before drawing it.
type Subject struct {
	// OnlyCurrent leaves out a miss under earlier settings, which would contradict a figure's controls.
	OnlyCurrent bool

	run   *sim.Run
	index int
	now   time.Duration
	place sim.Place
	trace sim.Trace

	experiment link.Experiment // that the settings were read from
	settings
}

// settings is what the pictures need of an experiment. Reading it allocates, so it is
// read again only after a change.
type settings struct {
	lane      string
	ink       display.Ink
	rule      loop.Rule
	period    time.Duration // 1/rate
	clamp     time.Duration // the most game time that a frame takes on; 0 is no limit
	timeScale float64
	playback  float64
	span      time.Duration // across the timeline; 0 is for it to pick
	story     time.Duration // the least span that shows what the settings do
	drops     bool          // the loop may give up on some time, or make some up
	borrows   bool          // it may take a step before that is due
	guesses   bool          // it draws beyond its last step
	worded    bool          // the picture has its line of readouts
}

// Follow turns to a run as it stands at a wall time, and to the lane that its
// [link.View] names.
func (s *Subject) Follow(r *sim.Run, now time.Duration) {
	if e := r.Experiment(); s.run == nil || !e.Same(s.experiment) {
		s.read(e)
	}
	s.run, s.now = r, now
	s.place, s.trace = r.Place(s.index), r.Trace(s.index)
}

func (s *Subject) read(e link.Experiment) {
	_, lane := e.View()
	for i, name := range e.Lanes() {
		if name == lane {
			s.index = i
		}
	}
	kind, v := e.Loop(lane), e.Values(lane)
	s.experiment = e
	s.settings = settings{
		lane: lane, ink: display.LaneInk(lane), rule: kind.Rule, period: time.Duration(1e9 / v.Float(loop.Rate)),
		timeScale: v.Float(loop.TimeScale), playback: v.Float(link.Playback), worded: e.Shows(link.Readouts),
	}
	s.drops, s.guesses = !kind.KeepsTime(v), v.Text(loop.Draw) == "extrapolate"
	s.borrows = kind.Family != loop.Basic || v.Text(loop.Round) != loop.Round.Default
	s.span, s.story = v.Duration(link.Span), storySpan(v, e.Real())
	if kind.Reads(loop.MaxDT) {
		s.clamp = scaled(v.Duration(loop.MaxDT), s.timeScale)
	}
}

// back returns the lane's present frame for age 0, the one before it for 1, and so on.
// Before the first frame comes a zero one. ok is false beyond that, and for a forgotten frame.
func (s *Subject) back(age int) (f sim.Frame, ok bool) {
	number := s.place.Number - int64(age)
	switch {
	case age == 0:
		return s.place.Frame, true
	case number <= 0 || s.trace.Len() == 0:
		return sim.Frame{}, number == 0
	}
	i := int(number - s.trace.Frame(0).Number)
	if i < 0 {
		return sim.Frame{}, false
	}
	return s.trace.Frame(i), true
}

// since returns the wall time that has passed since the present frame.
func (s *Subject) since() time.Duration {
	if s.place.MidFrame {
		return 0
	}
	return max(s.now-s.place.At, 0)
}

// stepEnd returns how much of a frame's stepped time its first n steps cover.
func (s *Subject) stepEnd(f sim.Frame, n int64) time.Duration {
	switch {
	case n >= f.Steps:
		return f.Stepped
	case s.rule == loop.Split && s.period*time.Duration(f.Steps-1) < f.Stepped && s.period*time.Duration(f.Steps)+time.Microsecond > f.Stepped:
		return s.period * time.Duration(n) // whole parts, and then what is left
	}
	return scaled(f.Stepped, float64(n)/float64(f.Steps))
}

// step returns the length of a whole step, or 0 for a loop that has no such length.
func (s *Subject) step() time.Duration {
	switch s.rule {
	case loop.FrameLength:
		return 0
	case loop.Split:
		return s.period
	}
	// Some loops scale their step, so ask a frame that took one.
	if f := s.place.Frame; f.AllSteps > 0 && (f.Game/time.Duration(f.AllSteps)-scaled(s.period, s.timeScale)).Abs() < time.Microsecond {
		return scaled(s.period, s.timeScale)
	}
	return s.period
}

func scaled(d time.Duration, by float64) time.Duration { return time.Duration(float64(d) * by) }
