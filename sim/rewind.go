package sim

import "time"

// KeepPast makes a run that has not yet begun able to [Run.Seek] backward, in
// bounded memory.
func (r *Run) KeepPast() {
	for _, t := range r.tracks {
		t.Recent.Trace.Keep(PastKept + 2*checkpointEvery)
		t.past = past{{t.Save(), t.applied}}
	}
}

// Earliest returns the first wall time that [Run.Seek] can reach.
func (r *Run) Earliest() (at time.Duration) {
	for _, t := range r.tracks {
		if len(t.past) > 0 {
			at = max(at, t.past[0].Recent.Last)
		} else {
			at = max(at, t.Frame.At)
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
	wall, done = m.Wall, true
	reach := func(t *track, g goal) {
		t.rewind(g)
		left := effort
		arrived := t.advance(g, &r.log, &left)
		done = done && arrived
	}
	if m.Step > 0 {
		reach(r.tracks[m.Lane], afterSteps(m.Step))
		wall = r.tracks[m.Lane].Frame.At
	}
	for i, t := range r.tracks {
		if m.Step == 0 || i != m.Lane {
			reach(t, until(wall))
		}
	}
	r.followLog()
	return wall, done
}
