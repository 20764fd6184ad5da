package sim

import (
	"sort"
	"time"
)

// Frame is what one frame of a lane did.
type Frame struct {
	Number int64         // counted from 1
	At     time.Duration // its timestamp, before any timer rounds it
	Took   time.Duration // the time since the frame before
	Start  time.Duration // when its work began, which in a browser may be after At
	// Refresh is the rate of a modelled display, in Hz, or 0 for measured frames.
	// OnRefresh says that the frame waited for its display.
	Refresh   float64
	OnRefresh bool

	Steps    int64         // taken in this frame
	Stepped  time.Duration // the sum of those steps
	StepWork time.Duration // what they cost
	DrawWork time.Duration // the rest of the frame's cost: load, jitter, stalls and drawing

	// The lane's totals as the frame ended.
	AllSteps            int64
	Game, Owed, Dropped time.Duration
}

const (
	// shortHistory holds a second of frames at the highest display rate.
	shortHistory = 1 << 10
	// longHistory holds a minute of them, and the few seconds back to a checkpoint.
	longHistory = 1 << 17
)

// trace stores a lane's newest frames, by number. Rewinding leaves it alone, so it
// can hold frames that lie ahead of the lane.
type trace struct {
	frames     []Frame       // a ring, whose length is a power of two
	first, end int64         // it holds frames first+1 to end
	span       time.Duration // it grows, within longHistory, rather than hold less than this
}

func (t *trace) at(index int64) *Frame { return &t.frames[index&int64(len(t.frames)-1)] }

func (t *trace) put(f Frame) {
	if f.Number > t.end {
		if t.end-t.first == int64(len(t.frames)) {
			t.makeRoom(f.At)
		}
		t.end = f.Number
	}
	*t.at(f.Number - 1) = f
}

func (t *trace) makeRoom(now time.Duration) {
	if len(t.frames) == longHistory || now-t.at(t.first).At >= t.span {
		t.first++
		return
	}
	old := *t
	t.frames = make([]Frame, 2*len(old.frames))
	for i := t.first; i < t.end; i++ {
		*t.at(i) = *old.at(i)
	}
}

// history is a lane's place in its trace.
type history struct {
	trace   *trace
	added   int64
	last    time.Duration
	fastest float64 // the highest frame rate that has lasted for a while
}

func newHistory() history { return history{trace: &trace{frames: make([]Frame, shortHistory)}} }

func (h *history) add(f Frame) {
	h.last = f.At
	h.trace.put(f)
	h.added++
	const while = 10 // frames
	if h.len() > while && h.last > h.back(while).At {
		h.fastest = max(h.fastest, while/(h.last-h.back(while).At).Seconds())
	}
}

func (h *history) len() int { return int(max(h.added-h.trace.first, 0)) }

// back returns the newest frame for age 0, the one before it for 1, and so on.
func (h *history) back(age int) *Frame { return h.trace.at(h.added - 1 - int64(age)) }

// Trace is a view of the frames that a lane remembers, oldest first. After a
// rewind it includes frames that lie ahead. It is valid until the run next moves.
type Trace struct{ trace *trace }

// Trace returns the frames of the lane at an index: at least the last minute's
// after [Run.KeepPast], and the last thousand otherwise.
func (r *Run) Trace(index int) Trace { return Trace{r.lanes[index].recent.trace} }

// Len returns the number of frames.
func (t Trace) Len() int { return int(t.trace.end - t.trace.first) }

// Frame returns frame i, from 0 up to Len.
func (t Trace) Frame(i int) Frame { return *t.trace.at(t.trace.first + int64(i)) }

// Count returns how many of the frames are at or before a time.
func (t Trace) Count(at time.Duration) int {
	return sort.Search(t.Len(), func(i int) bool { return t.Frame(i).At > at })
}
