package sim

import (
	"maps"
	"math"
	"slices"
	"time"

	"ticklab/sim/clock"
)

const (
	// PastKept is how far back a run can go after [Run.KeepPast].
	PastKept = time.Minute
	// checkpointEvery trades memory against the steps replayed by one rewind.
	checkpointEvery = 4 * time.Second
)

// past is a lane's checkpoints, oldest first. Any moment since the first is reached
// by going back to one and playing the same frames and events again.
type past struct{ checkpoints []*lane }

// KeepPast makes a run that has not yet begun able to [Run.Seek] backward, in
// bounded memory.
func (r *Run) KeepPast() {
	for _, l := range r.lanes {
		l.past = &past{}
		l.recent.trace.span = PastKept + 2*checkpointEvery
		l.past.checkpoints = append(l.past.checkpoints, l.clone())
	}
}

// clone copies a lane's state. Its tape, trace and past are stores, and are shared.
func (l *lane) clone() *lane {
	c := *l
	c.loop, c.scene, c.stepsPerFrame = l.loop.Clone(), l.scene.Clone(), maps.Clone(l.stepsPerFrame)
	c.abilities = abilitiesOf(c.loop, c.scene)
	if model, ok := l.source.(*clock.Model); ok {
		copied := *model
		c.source = &copied
	}
	return &c
}

// note takes a checkpoint, between frames, if one is due.
func (p *past) note(l *lane) {
	if l.recent.last-p.checkpoints[len(p.checkpoints)-1].recent.last < checkpointEvery {
		return
	}
	p.checkpoints = append(p.checkpoints, l.clone())
	for l.recent.last-p.checkpoints[1].recent.last >= PastKept {
		p.checkpoints = slices.Delete(p.checkpoints, 0, 1)
	}
}

// rewind goes back to the newest checkpoint that is not past the goal, if the lane
// itself is.
func (l *lane) rewind(g goal) {
	beyond := func(s *lane) bool { return s.steps > g.steps || s.frame.At > g.until }
	if l.past == nil || !beyond(l) {
		return
	}
	checkpoints := l.past.checkpoints
	i := len(checkpoints) - 1
	for i > 0 && beyond(checkpoints[i]) {
		i--
	}
	*l = *checkpoints[i].clone()
	if tape, ok := l.source.(*clock.Tape); ok {
		tape.Wind(l.offered)
	}
}

// Earliest returns the first wall time that [Run.Seek] can reach.
func (r *Run) Earliest() (at time.Duration) {
	for _, l := range r.lanes {
		if l.past != nil {
			at = max(at, l.past.checkpoints[0].recent.last)
		} else {
			at = max(at, l.frame.At)
		}
	}
	return at
}

// Moment is a point in a run: a wall time or, if Step is not 0, the end of that
// step of the lane at index Lane, which may be in mid-frame.
type Moment struct {
	Wall time.Duration
	Lane int
	Step int64
}

// Seek moves every lane to a moment, and returns its wall time. Going backward
// needs [Run.KeepPast]; it gives the state that really occurred, and going forward
// again repeats what followed. Effort is as for [Run.Advance].
func (r *Run) Seek(m Moment, effort int64) (wall time.Duration, done bool) {
	defer r.catchUp()
	reach := func(l *lane, g goal) bool {
		l.rewind(g)
		left := effort
		return l.advance(g, &r.log, &left)
	}
	wall, done = m.Wall, true
	if m.Step > 0 {
		done = reach(r.lanes[m.Lane], goal{MaxWall, m.Step, math.MaxInt64})
		wall = r.lanes[m.Lane].frame.At
	}
	for i, l := range r.lanes {
		if m.Step == 0 || i != m.Lane {
			done = reach(l, until(wall)) && done
		}
	}
	return wall, done
}

// Place is where a lane stands.
type Place struct {
	// Frame is the frame in progress or, if there is none, the last one.
	Frame
	// MidFrame says that the frame has not ended.
	MidFrame bool
	// Next is the time of the frame after it, if Known.
	Next  time.Duration
	Known bool
}

// Place returns where the lane at an index stands.
func (r *Run) Place(index int) Place {
	l := r.lanes[index]
	l.tally()
	next, known := l.source.Peek()
	return Place{Frame: l.frame, MidFrame: l.open, Next: next, Known: known}
}

// forgetFuture is called when something new happens to a run that was rewound:
// what followed before can no longer follow.
func (r *Run) forgetFuture() {
	r.log.events = r.log.events[:r.happened()-r.log.lost]
	for _, l := range r.lanes {
		// An event that reached some lanes reaches the others now.
		for _, e := range r.log.events[l.applied-r.log.lost:] {
			e.Frames[l.index] = min(e.Frames[l.index], l.offered)
		}
		*l.furthest, l.recent.trace.end = l.offered, l.recent.added
		l.recent.trace.first = min(l.recent.trace.first, l.recent.added)
		if tape, ok := l.source.(*clock.Tape); ok && !r.recorded {
			tape.Cut(l.offered)
		}
		if l.past != nil {
			l.past.checkpoints = slices.DeleteFunc(l.past.checkpoints, func(c *lane) bool {
				return c.offered > l.offered || c.offered == l.offered && l.open
			})
		}
	}
}
