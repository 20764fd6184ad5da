package lane

import (
	"sort"
	"time"
)

const (
	// shortHistory holds a second of frames at the highest display rate.
	shortHistory = 1 << 10
	// longHistory holds a minute of them, and the few seconds back to a checkpoint.
	longHistory = 1 << 17
	// LongFrame is the length past which a [History] notes a frame, so that nobody need search for one.
	LongFrame = 80 * time.Millisecond
)

// Trace stores a lane's newest frames, oldest first. Rewinding leaves it alone, so it
// can hold frames that lie ahead of the lane.
type Trace struct {
	frames     []Frame       // a ring, whose length is a power of two
	first, end int64         // it holds frames first+1 to end
	span       time.Duration // it grows, within longHistory, rather than hold less than this
}

// Len returns the number of frames.
func (t *Trace) Len() int { return int(t.end - t.first) }

// Frame returns frame i, from 0 up to Len.
func (t *Trace) Frame(i int) Frame { return *t.at(t.first + int64(i)) }

// Count returns how many of the frames are at or before a time.
func (t *Trace) Count(at time.Duration) int {
	return sort.Search(t.Len(), func(i int) bool { return t.Frame(i).At > at })
}

// Keep makes the trace hold at least so much wall time.
func (t *Trace) Keep(span time.Duration) { t.span = span }

func (t *Trace) at(index int64) *Frame { return &t.frames[index&int64(len(t.frames)-1)] }

func (t *Trace) put(f Frame) {
	if f.Number > t.end {
		if t.Len() == len(t.frames) {
			t.makeRoom(f.At)
		}
		t.end = f.Number
	}
	*t.at(f.Number - 1) = f
}

func (t *Trace) makeRoom(now time.Duration) {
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

// History is the frames that a lane has finished: its place in its [Trace].
type History struct {
	Trace    *Trace
	Last     time.Duration // the timestamp of the newest frame
	Fastest  float64       // the highest frame rate that has lasted for a while
	LastLong time.Duration // the timestamp of the newest frame that was over [LongFrame], or 0
	added    int64
}

func newHistory() History { return History{Trace: &Trace{frames: make([]Frame, shortHistory)}} }

func (h *History) add(f Frame) {
	h.Last = f.At
	if f.Took > LongFrame {
		h.LastLong = f.At
	}
	h.Trace.put(f)
	h.added++
	const while = 10 // frames
	if h.Len() > while && h.Last > h.Back(while).At {
		h.Fastest = max(h.Fastest, while/(h.Last-h.Back(while).At).Seconds())
	}
}

// Len returns how many frames [History.Back] can reach.
func (h *History) Len() int { return int(max(h.added-h.Trace.first, 0)) }

// Back returns the newest frame for age 0, the one before it for 1, and so on.
func (h *History) Back(age int) *Frame { return h.Trace.at(h.added - 1 - int64(age)) }

// ForgetFuture removes the frames that lie ahead of the lane.
func (h *History) ForgetFuture() {
	h.Trace.end = h.added
	h.Trace.first = min(h.Trace.first, h.added)
}
