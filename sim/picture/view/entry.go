package view

import (
	"strconv"
	"time"

	"ticklab/sim"
	"ticklab/sim/loop"
)

// slight is less time than a picture can show. Snapping and rounding gain and lose as much.
const slight = 50 * time.Microsecond

// entry is one frame's line in the account: carried + poured = Stepped + Owed + spilled.
type entry struct {
	sim.Frame
	carried time.Duration // left over by the frame before
	poured  time.Duration // the frame's wall time, as game time
	spilled time.Duration // never to be stepped; negative if the loop made some up
}

// entry returns the line of the frame of an age, as for back.
func (s *Subject) entry(age int) (e entry, ok bool) {
	before, ok := s.back(age + 1)
	if !ok {
		return entry{}, false
	}
	e.Frame, _ = s.back(age)
	e.carried, e.spilled = before.Owed, e.Dropped-before.Dropped
	if s.rule == loop.FrameLocked && (!s.place.MidFrame || e.Steps != 0) {
		// Such a loop keeps no account of wall time, so here is what it overlooks.
		e.spilled = scaled(e.Took, s.timeScale) - e.Stepped
	}
	e.poured = e.Stepped + e.Owed + e.spilled - e.carried
	return e, true
}

// kept returns the time that the frame had to work with.
func (e entry) kept() time.Duration { return e.Stepped + max(e.Owed, 0) }

// pouring returns the wall time since the present frame, as game time: what the next
// frame will take on so far, and what it will not because of the clamp.
func (s *Subject) pouring() (kept, over time.Duration) {
	kept = scaled(s.since(), s.timeScale)
	if s.clamp > 0 && kept > s.clamp {
		return s.clamp, kept - s.clamp
	}
	return kept, 0
}

// lossWord names the time that a loop does not step.
func (s *Subject) lossWord(lost time.Duration) string {
	switch {
	case lost < 0:
		return "made up"
	case s.rule == loop.FrameLocked:
		return "ignored"
	}
	return "dropped"
}

// leftWord names what stays in the accumulator.
func (s *Subject) leftWord(owed time.Duration) string {
	switch {
	case owed < -slight:
		return "borrowed"
	case s.place.MidFrame:
		return "still owed"
	}
	return "left over"
}

// AccumulatorWords is the text equivalent of [Subject.DrawAccumulator].
func (s *Subject) AccumulatorWords() string {
	e, ok := s.entry(0)
	if !ok {
		return "No frame yet."
	}
	text := "Frame " + strconv.FormatInt(e.Number, 10) + " added " + written(e.poured) + " to " + written(e.carried) +
		", and took " + strconv.FormatInt(e.Steps, 10) + " step"
	if e.Steps != 1 {
		text += "s"
	}
	text += " for " + written(e.Stepped) + ": " + written(e.Owed.Abs()) + " " + s.leftWord(e.Owed)
	if e.spilled.Abs() > slight {
		text += ", " + written(e.spilled.Abs()) + " " + s.lossWord(e.spilled)
	}
	return text + "."
}
