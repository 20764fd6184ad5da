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
	var leader *track // the lane whose step decides the wall time
	left := effort
	if m.Step > 0 {
		leader = r.tracks[m.Lane]
		leader.rewind(afterSteps(m.Step))
		done = leader.advance(afterSteps(m.Step), &r.log, &left)
		wall = leader.Frame.At
	}
	for _, t := range r.tracks {
		if t != leader {
			t.rewind(until(wall))
		}
	}
	if left >= -mostOverrun {
		done = r.takeTurns(until(wall), effort, leader) && done
	}
	r.followLog()
	return wall, done
}
