package page

import (
	"slices"
	"time"

	"ticklab/app/internal/sentence"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

const (
	// readingTime is how long a sentence stays on screen while the run plays.
	readingTime = 3 * time.Second
	// settleTime is how long the readouts, which average a second, take to show a change in full.
	settleTime = 1250 * time.Millisecond
	// doubtTime is how long the lanes must contradict a sentence before it goes early. One odd readout is not enough.
	doubtTime = 400 * time.Millisecond
)

// narrator picks the sentence to show, and the one to say aloud. The run's numbers
// change several times a second, which nobody could read.
type narrator struct {
	written string
	due     time.Duration // the wall time from which it may be replaced
	claims  sentence.Claims
	trueAt  time.Duration // the last wall time at which the lanes bore it out

	voice

	last play.State
}

func (n *narrator) hear(s play.State) {
	if view, lane := s.Experiment.View(); view != link.View.Default { // only that lane is on screen
		i := slices.Index(s.Experiment.Lanes(), lane)
		s.Readouts = s.Readouts[i : i+1]
	}
	now := sentence.Brief(s)
	old := n.last.Experiment
	changed := n.last.Readouts != nil && !old.Same(s.Experiment) && !old.ShownAs(s.Experiment).Same(s.Experiment)
	n.write(s, now, changed)
	n.speak(s, now, changed)
	n.last = s
}

func (n *narrator) write(s play.State, now sentence.Sentence, changed bool) {
	after := func(d time.Duration) time.Duration { return s.Wall + time.Duration(float64(d)*s.Speed) }
	jumped := s.Wall < n.last.Wall || len(s.Readouts) != len(n.last.Readouts)
	if n.claims.Hold(now, s) {
		n.trueAt = s.Wall
	}
	contradicted := s.Wall-n.trueAt >= after(doubtTime)-s.Wall
	switch {
	case now.Passing:
		n.written, n.claims, n.due = now.Text, sentence.Claims{}, min(after(settleTime), settleTime)
	case s.Paused:
		n.written, n.claims, n.due = now.Text, sentence.Claims{}, s.Wall
	case !jumped && changed:
		n.written, n.claims, n.due = "Watching what that changes…", sentence.Claims{}, after(settleTime)
	case jumped || contradicted || s.Wall >= n.due:
		n.written, n.claims, n.due = now.Text, now.Claims(s), after(readingTime)
		n.trueAt = s.Wall
	}
}
