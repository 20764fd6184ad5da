package sim

import (
	"time"

	"ticklab/sim/internal/lane"
)

// Frame is what one frame of a lane did. For its fields, see
// "go doc ticklab/sim/internal/lane.Frame".
type Frame = lane.Frame

// Trace is a view of the frames that a lane remembers, oldest first. After a
// rewind it includes frames that lie ahead. It is valid until the run next moves.
type Trace struct{ trace *lane.Trace }

// Trace returns the frames of the lane at an index: at least the last minute's
// after [Run.KeepPast], and the last thousand otherwise.
func (r *Run) Trace(index int) Trace { return Trace{r.tracks[index].Recent.Trace} }

// Len returns the number of frames.
func (t Trace) Len() int { return t.trace.Len() }

// Frame returns frame i, from 0 up to Len.
func (t Trace) Frame(i int) Frame { return t.trace.Frame(i) }

// Count returns how many of the frames are at or before a time.
func (t Trace) Count(at time.Duration) int { return t.trace.Count(at) }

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
	t := r.tracks[index]
	next, known := t.Machine.Peek()
	return Place{Frame: t.Tallied(), MidFrame: t.MidFrame, Next: next, Known: known}
}
