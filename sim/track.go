package sim

import (
	"math"
	"time"

	"ticklab/sim/internal/lane"
)

// Effort is the real work of simulating, counted so that it is the same on every
// machine: moving one body is 1, and each frame and step adds effortPerCall.
const effortPerCall = 25

// effortPerChange is the cost of giving a lane new settings.
const effortPerChange = 1000

// track is a lane on its way through a run's frames and events.
type track struct {
	*lane.Lane
	index    int
	applied  int   // events of the log that the lane has had
	furthest int64 // the most frames that it was offered before any rewind
	past     past  // empty unless the run can rewind
}

// goal says where a lane should stop: at whichever limit comes first.
type goal struct {
	until   time.Duration // after the last frame at or before this time
	steps   int64         // after this many steps in all, even in mid-frame
	offered int64         // after this many frames from the machine
}

func until(t time.Duration) goal { return goal{t, math.MaxInt64, math.MaxInt64} }

func afterSteps(n int64) goal { return goal{MaxWall, n, math.MaxInt64} }

func afterFrames(n int64) goal { return goal{MaxWall, math.MaxInt64, n} }

// passedBy reports whether a lane has gone beyond the goal. A frame that its loop
// declined counts, since events may have come with it.
func (g goal) passedBy(l *lane.Lane) bool {
	justStepped := l.MidFrame && l.Frame.Steps > 0
	return l.OfferedAt > g.until || l.Steps > g.steps || l.Steps == g.steps && !justStepped
}

// advance runs the lane towards the goal, spending effort. It returns false if
// the effort ran out first; a later call then carries on from the same step.
func (t *track) advance(g goal, log *eventLog, effort *int64) bool {
	for t.Steps < g.steps {
		switch {
		case !t.Prepare():
		case t.MidFrame && t.Step():
			*effort -= effortPerCall + int64(t.Bodies())
		case t.MidFrame:
			t.Finish()
			*effort -= t.TakeEffort() // or a checkpoint would keep it
			t.past.note(t.Lane, t.applied)
		default:
			at, known := t.Machine.Peek()
			if !known || at > g.until || t.Offered >= g.offered {
				return true
			}
			if g.steps < math.MaxInt64 && t.Stopped() != "" {
				return true // it will take no more steps
			}
			if !t.applyDue(log, effort) {
				return false
			}
			t.Begin(at)
			t.furthest = max(t.furthest, t.Offered)
			*effort -= effortPerCall
		}
		*effort -= t.TakeEffort()
		if *effort < 0 {
			return false
		}
	}
	return true
}

// applyDue gives the lane the events that come before its next frame. It gives a few
// whatever they cost, and returns false if the effort runs out in a flood of them.
func (t *track) applyDue(log *eventLog, effort *int64) bool {
	const few = 256
	first := t.applied
	for t.applied < log.end() && log.at(t.applied).Frames[t.index] <= t.Offered {
		if *effort < 0 && t.applied-first >= few {
			return false
		}
		switch e := log.at(t.applied); {
		case e.Change != nil:
			t.Configure(*e.Change)
			*effort -= effortPerChange
		case e.Input != nil:
			t.Input(*e.Input)
		default:
			t.Stall(e.Stall)
		}
		t.applied++
	}
	return true
}

// rewind goes back to the newest checkpoint that is not past the goal, if the lane
// itself is.
func (t *track) rewind(g goal) {
	if len(t.past) == 0 || !g.passedBy(t.Lane) {
		return
	}
	i := len(t.past) - 1
	for i > 0 && g.passedBy(&t.past[i].Lane) {
		i--
	}
	t.Restore(t.past[i].Saved)
	t.applied = t.past[i].applied
}
