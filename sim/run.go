package sim

import (
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
)

// Effort is the real work of simulating, counted so that it is the same on every
// machine: moving one body is 1, and each frame and step adds effortPerCall.
const effortPerCall = 25

// Run is an experiment in progress. Its starting experiment, its frame times and
// its log of events decide all of its state. It is not safe for concurrent use.
type Run struct {
	current  link.Experiment
	lanes    []*lane
	log      eventLog
	recorded bool // its frames are given, whatever happens
}

// New starts a run in which each lane has a modelled machine, whichever clock the
// experiment asks for.
func New(e link.Experiment) *Run {
	return newRun(e, func(lane string) clock.Source { return clock.NewModel(e.Values(lane)) })
}

// NewFed starts a run whose frame times come from [Run.Feed].
func NewFed(e link.Experiment) *Run {
	return newRun(e, func(string) clock.Source { return &clock.Tape{} })
}

func newRun(e link.Experiment, source func(lane string) clock.Source) *Run {
	r := &Run{current: e, log: eventLog{base: e}}
	for i, name := range e.Lanes() {
		r.lanes = append(r.lanes, newLane(e, i, source(name)))
	}
	r.pairPeers()
	return r
}

// Experiment returns the run's settings as they are now.
func (r *Run) Experiment() link.Experiment { return r.current }

// Feed gives every lane of a run from [NewFed] more frames, as wall times since
// the start. [Run.Advance] plays them.
func (r *Run) Feed(times ...time.Duration) {
	for i := range r.lanes {
		r.FeedLane(i, times...)
	}
}

// FeedLane is [Run.Feed] for the lane at an index.
func (r *Run) FeedLane(index int, times ...time.Duration) {
	if tape, ok := r.lanes[index].source.(*clock.Tape); ok {
		tape.Append(times...)
	}
}

// Wake returns when the lane at an index wants its next frame, or false if its
// loop takes frames from a display.
func (r *Run) Wake(index int) (at time.Duration, sleeps bool) {
	l := r.lanes[index]
	return l.wake, l.sleeper != nil
}

// Lanes returns the number of lanes.
func (r *Run) Lanes() int { return len(r.lanes) }

// Advance plays every frame at or before a wall time. Each lane spends no more
// than about the given effort, where moving one body for one step is 1. If that is
// not enough it returns false, and the next call carries on, even in mid-frame.
func (r *Run) Advance(to time.Duration, effort int64) bool {
	done := true
	for _, l := range r.lanes {
		left := effort
		done = l.advance(until(to), &r.log, &left) && done
	}
	r.catchUp()
	return done
}

// NextFrame returns the earliest time at which a lane has a frame to play.
func (r *Run) NextFrame() (at time.Duration, ok bool) {
	for _, l := range r.lanes {
		if t, known := l.source.Peek(); known && (!ok || t < at) {
			at, ok = t, true
		}
	}
	return at, ok
}

// TakeWork returns what the steps and scenes of all lanes have cost since the last call. On
// the real clock, that is work which the caller must really do.
func (r *Run) TakeWork() (work time.Duration) {
	for _, l := range r.lanes {
		work += l.gameWork
		l.gameWork = 0
	}
	return work
}
