package sim

import (
	"slices"
	"time"

	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// Event is something done to a run from outside. It has one of Change, Input and
// Stall.
type Event struct {
	// Frames holds, for each lane, how many frames came before the event. Lanes
	// on machines of their own are at different frames at the same moment.
	Frames []int64

	Change *link.Experiment
	Input  *scene.Input
	Stall  time.Duration
}

// longLog is the number of events at which a run forgets those that it can no
// longer rewind to. A dragged slider makes sixty a second.
const longLog = 4096

// eventLog is a run's events. They are numbered from the start of the run.
type eventLog struct {
	events []Event
	lost   int
	base   link.Experiment // the settings before the first of events
}

func (g *eventLog) end() int        { return g.lost + len(g.events) }
func (g *eventLog) at(n int) *Event { return &g.events[n-g.lost] }

// settingsAfter returns the experiment after the first n events.
func (g *eventLog) settingsAfter(n int) link.Experiment {
	for n--; n >= g.lost; n-- {
		if e := g.at(n); e.Change != nil {
			return *e.Change
		}
	}
	return g.base
}

// Change applies new settings from each lane's next frame on. If they call for a
// restart, it does nothing and returns false. How the run is shown, such as its
// theme, is no part of its history: that changes throughout.
func (r *Run) Change(e link.Experiment) bool {
	if !e.Continues(r.current) {
		return false
	}
	if !r.current.ShownAs(e).Same(r.current) {
		restaged := Record{Start: r.log.base, Events: r.log.events}.ShownAs(e)
		r.log.base, r.log.events = restaged.Start, restaged.Events
		r.catchUp()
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

func (r *Run) note(e Event) {
	if r.ahead() {
		r.forgetFuture()
	}
	for _, l := range r.lanes {
		e.Frames = append(e.Frames, l.offered)
	}
	if len(r.log.events) >= longLog {
		r.forgetOldEvents()
	}
	r.log.events = append(r.log.events, e)
	r.catchUp()
}

// ahead reports whether the run knows of frames or events that it has not reached.
func (r *Run) ahead() bool {
	return r.happened() < r.log.end() || slices.ContainsFunc(r.lanes, func(l *lane) bool { return l.offered < *l.furthest })
}

// happened counts the events that some lane has applied, or that all are about to.
func (r *Run) happened() (n int) {
	for _, l := range r.lanes {
		n = max(n, l.applied)
	}
	for ; n < r.log.end(); n++ {
		for _, l := range r.lanes {
			if r.log.at(n).Frames[l.index] > l.offered {
				return n
			}
		}
	}
	return n
}

// catchUp makes the current settings those of the moment that the run is at.
func (r *Run) catchUp() { r.current = r.log.settingsAfter(r.happened()) }

func (r *Run) forgetOldEvents() {
	needed := r.log.end()
	for _, l := range r.lanes {
		if needed = min(needed, l.applied); l.past != nil {
			needed = min(needed, l.past.checkpoints[0].applied)
		}
	}
	r.log.base = r.log.settingsAfter(needed)
	r.log.events, r.log.lost = slices.Delete(r.log.events, 0, needed-r.log.lost), needed
}

func (l *lane) apply(e *Event) {
	switch {
	case e.Change != nil:
		l.configure(*e.Change)
	case e.Input != nil:
		if listener, ok := l.scene.(scene.Listener); ok {
			listener.Input(*e.Input)
		}
	default:
		l.load.Stall(max(e.Stall, 0))
	}
}
