package sim

import (
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/internal/lane"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
)

// Run is an experiment in progress. Its starting experiment, its frame times and
// its log of events decide all of its state. It is not safe for concurrent use.
type Run struct {
	current  link.Experiment
	tracks   []*track // one for each lane
	partners []int    // the lane that each is compared with
	log      eventLog
	recorded bool  // its frames are given, whatever happens
	next     int   // the lane that moves first in the next call
	overrun  int64 // effort that loading code took beyond its share, which the first call pays for

	isReal, hasStrip bool // as current says, where they are slow to look up in every frame

	fed [1]time.Duration // a slice of its own would be garbage in every frame
}

// New starts a run in which each lane has a modelled machine, whichever clock the
// experiment asks for.
func New(e link.Experiment) *Run {
	return newRun(e, func(lane string) clock.Machine { return clock.NewModel(e.Values(lane)) })
}

// NewFed starts a run whose frame times come from [Run.Feed].
func NewFed(e link.Experiment) *Run {
	return newRun(e, func(string) clock.Machine { return &clock.Tape{} })
}

func newRun(e link.Experiment, machine func(lane string) clock.Machine) *Run {
	r := &Run{log: eventLog{base: e}}
	r.setCurrent(e)
	for i, name := range e.Lanes() {
		r.tracks = append(r.tracks, &track{Lane: lane.New(e, name, machine(name)), index: i})
		r.partners = append(r.partners, partnerOf(e, i))
	}
	r.loadCode()
	return r
}

func (r *Run) setCurrent(e link.Experiment) {
	r.current, r.isReal, r.hasStrip = e, e.Real(), e.Shows(link.Strip)
}

// Experiment returns the run's settings as they are now.
func (r *Run) Experiment() link.Experiment { return r.current }

// Feed gives every lane of a run from [NewFed] more frames, as wall times since
// the start. [Run.Advance] plays them.
func (r *Run) Feed(times ...time.Duration) {
	for _, t := range r.tracks {
		t.Machine.Append(times...)
	}
}

// FeedLane gives one more frame to the lane at an index.
func (r *Run) FeedLane(index int, at time.Duration) {
	r.fed[0] = at
	r.tracks[index].Machine.Append(r.fed[:]...)
}

// Wake returns when the lane at an index wants its next frame, or false if its
// loop takes frames from a display.
func (r *Run) Wake(index int) (at time.Duration, sleeps bool) {
	t := r.tracks[index]
	return t.Wake, t.Sleeps()
}

// Parts returns the loop and the scene of the lane at an index, to be read but not
// changed. They are valid until the run next moves.
func (r *Run) Parts(index int) (loop.Loop, scene.Scene) {
	return r.tracks[index].Loop, r.tracks[index].Scene
}

// Lanes returns the number of lanes.
func (r *Run) Lanes() int { return len(r.tracks) }

// Advance plays every frame at or before a wall time. Each lane spends no more
// than about the given effort, where moving one body for one step is 1. If that is
// not enough it returns false, and the next call carries on, even in mid-frame.
func (r *Run) Advance(to time.Duration, effort int64) bool {
	done := r.takeTurns(until(to), effort, nil)
	r.followLog()
	return done
}

// NextFrame returns the earliest time at which a lane has a frame to play.
func (r *Run) NextFrame() (at time.Duration, ok bool) {
	for _, t := range r.tracks {
		if next, known := t.Machine.Peek(); known && (!ok || next < at) {
			at, ok = next, true
		}
	}
	return at, ok
}

// TakeWork returns what the steps and scenes of all lanes have cost since the last call. On
// the real clock, that is work which the caller must really do.
func (r *Run) TakeWork() (work time.Duration) {
	for _, t := range r.tracks {
		work += t.TakeWork()
	}
	return work
}
