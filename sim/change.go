package sim

import (
	"slices"
	"time"

	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// Change applies new settings from each lane's next frame on. If they call for a
// restart, it does nothing and returns false. How the run is shown, such as its
// theme, is no part of its history: that changes throughout.
func (r *Run) Change(e link.Experiment) bool {
	if !e.Continues(r.current) || e.Reloads(r.current) {
		return false
	}
	onlyShown := r.current.ShownAs(e).Same(e)
	if !onlyShown && slices.ContainsFunc(r.tracks, func(t *track) bool { return !t.CanBranch() }) {
		return false
	}
	if !r.current.ShownAs(e).Same(r.current) {
		r.log.showAs(e)
		r.followLog()
	}
	if !e.Same(r.current) {
		r.note(Event{Change: &e})
	}
	return true
}

// Input passes a player's action to every lane, in its next frame.
func (r *Run) Input(in scene.Input) { r.note(Event{Input: &in}) }

// Stall adds work to each lane's next frame.
func (r *Run) Stall(d time.Duration) { r.note(Event{Stall: d}) }

// note adds an event to the log, before each lane's next frame.
func (r *Run) note(e Event) {
	if r.hasFuture() {
		r.forgetFuture()
	}
	for _, t := range r.tracks {
		e.Frames = append(e.Frames, t.Offered)
	}
	if len(r.log.events) >= longLog {
		r.forgetOldEvents()
	}
	r.log.events = append(r.log.events, e)
	r.followLog()
}

// happened counts the events that some lane has applied, or that all are about to.
func (r *Run) happened() (n int) {
	for _, t := range r.tracks {
		n = max(n, t.applied)
	}
	for ; n < r.log.end(); n++ {
		for _, t := range r.tracks {
			if r.log.at(n).Frames[t.index] > t.Offered {
				return n
			}
		}
	}
	return n
}

// followLog makes the current settings those of the moment that the run is at.
func (r *Run) followLog() { r.setCurrent(r.log.settingsAfter(r.happened())) }

// hasFuture reports whether the run knows of frames or events that it has not reached.
func (r *Run) hasFuture() bool {
	rewound := slices.ContainsFunc(r.tracks, func(t *track) bool { return t.Offered < t.furthest })
	return rewound || r.happened() < r.log.end()
}

// forgetFuture is called when something new happens to a run that was rewound:
// what followed before can no longer follow.
func (r *Run) forgetFuture() {
	r.log.forgetFrom(r.happened())
	for _, t := range r.tracks {
		// An event that reached some lanes reaches the others now.
		for n := t.applied; n < r.log.end(); n++ {
			frames := r.log.at(n).Frames
			frames[t.index] = min(frames[t.index], t.Offered)
		}
		t.furthest = t.Offered
		t.ForgetFuture()
		t.past.forgetAfter(t.Lane)
		if !r.recorded {
			t.Machine.Cut(t.Offered)
		}
	}
}

// forgetOldEvents drops the events that no rewind could need.
func (r *Run) forgetOldEvents() {
	needed := r.log.end()
	for _, t := range r.tracks {
		needed = min(needed, t.applied)
		if len(t.past) > 0 {
			needed = min(needed, t.past[0].applied)
		}
	}
	r.log.forgetBefore(needed)
}
