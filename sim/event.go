package sim

import (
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

// Change applies new settings from each lane's next frame on. If they call for a
// restart, it does nothing and returns false.
func (r *Run) Change(e link.Experiment) bool {
	if !e.Continues(r.current) {
		return false
	}
	r.current = e
	r.note(Event{Change: &e})
	return true
}

// Input passes a player's action to every lane, in its next frame.
func (r *Run) Input(in scene.Input) { r.note(Event{Input: &in}) }

// Stall adds work to each lane's next frame.
func (r *Run) Stall(d time.Duration) { r.note(Event{Stall: d}) }

func (r *Run) note(e Event) {
	e.Frames = r.offered()
	r.log = append(r.log, e)
}

func (r *Run) offered() []int64 {
	counts := make([]int64, len(r.lanes))
	for i, l := range r.lanes {
		counts[i] = l.offered
	}
	return counts
}

func (l *lane) apply(e Event) {
	switch {
	case e.Change != nil:
		l.configure(e.Change.Values(l.name))
	case e.Input != nil:
		if listener, ok := l.scene.(scene.Listener); ok {
			listener.Input(*e.Input)
		}
	default:
		l.load.Stall(max(e.Stall, 0))
	}
}
