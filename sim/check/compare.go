package check

import (
	"math"
	"slices"
)

// Tolerance is how far lanes may usually differ, as a share of the range that a value covered.
const Tolerance = 0.02

// Faster is the least ratio of two frame rates that can show a dependence on the rate.
const Faster = 1.2

// noise is the most that rounding is taken to add to a number. The difference of two large numbers is
// near zero, but carries their rounding, so this cannot be a share of the value.
const noise = 1e-6

// Compare says whether a value stayed the same in all lanes: within what one frame's timing
// explains, or within the tolerance. Lanes with no values are left out. It looks for no cause.
func Compare(name string, lanes []Series, tolerance float64) Watch {
	lanes = slices.DeleteFunc(slices.Clone(lanes), func(s Series) bool { return len(s.Values) == 0 })
	w := Watch{Name: name, Values: map[string]float64{}, Agrees: true}
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range lanes {
		if last := s.last(); finite(last) {
			w.Values[s.Lane] = last
		}
		least, most := extent(s.Values)
		w.Moved = w.Moved || most-least > noise
		low, high = min(low, least), max(high, most)
	}
	// The second term keeps a value that never moves from disagreeing by its last bit.
	span := max(high-low, float64(1e-6*max(math.Abs(low), math.Abs(high))))
	if !finite(span) || span <= 0 {
		span = 1
	}
	for i, a := range lanes {
		for _, b := range lanes[:i] {
			w.note(a, b, span, tolerance)
		}
	}
	return w
}

// note compares two lanes at each frame of the slower.
func (w *Watch) note(slow, fast Series, span, tolerance float64) {
	if slow.rate() > fast.rate() {
		slow, fast = fast, slow
	}
	for i, at := range slow.Times {
		frame := max(slow.frameAround(i), slow.frameAround(0))
		if at < fast.Times[0]-frame || at > fast.Times[len(fast.Times)-1]+frame {
			continue
		}
		gap := distance(slow.Values[i], fast.between(at-frame, at+frame))
		if gap <= noise || (i == 0 || i == len(slow.Times)-1) && slow.jumpsAtEdge(i, fast) {
			continue
		}
		gap /= span
		w.Gap = max(w.Gap, min(gap, 1))
		if gap > tolerance && (w.Agrees || at < w.PartedSeconds) {
			w.Agrees, w.PartedSeconds = false, at
		}
	}
}

// jumpsAtEdge reports whether a difference in the first frame or the last may be only a jump, such as a wrap, that
// one lane has made and the other has not. The frame that would show the other making it is missing.
func (s Series) jumpsAtEdge(i int, other Series) bool {
	const longestFrame = 0.1 // s; a stall may rightly be all that differs
	if len(s.Times) < 3 || s.frameAround(i) > longestFrame {
		return false
	}
	inner := max(i-1, 1)
	at, frame := s.Times[inner], s.frameAround(inner)
	low, high := s.Extent()
	return finite(s.Values[i]) && distance(s.Values[inner], other.between(at-frame, at+frame)) <= float64(Tolerance*(high-low))+noise
}

// distance is how far x lies outside the range of some values. A value that is not
// finite matches only another such.
func distance(x float64, values []float64) float64 {
	if !finite(x) {
		if slices.ContainsFunc(values, func(v float64) bool { return !finite(v) }) {
			return 0
		}
		return math.Inf(1)
	}
	low, high := extent(values)
	return max(low-x, x-high, 0)
}

// onlyStartsLater reports whether each lane agrees with the last, the fastest, once it is
// moved by a steady time. An engine takes some frames to boot and to smooth its dt, which
// puts a slow display a little behind for good, and is no fault of the game.
func onlyStartsLater(lanes []Series, tolerance float64) bool {
	const (
		longest  = 0.25 // s
		settling = 0.5  // s; Phaser's mean of ten frames has settled by then
	)
	fastest := lanes[len(lanes)-1]
	for _, lane := range lanes[:len(lanes)-1] {
		lane = lane.Since(lane.Times[0] + settling)
		if len(lane.Times) < 10 {
			return false
		}
		frame := max(lane.meanFrame(), 0.005)
		moved := lane
		moved.Times = make([]float64, len(lane.Times))
		agrees := false
		for shift := -longest; shift <= longest && !agrees; shift += frame {
			for i, at := range lane.Times {
				moved.Times[i] = at + shift
			}
			// A shift can halve the gap that a wrong speed opens, so half the tolerance is left.
			agrees = Compare("", []Series{moved, fastest}, tolerance/2).Agrees
		}
		if !agrees {
			return false
		}
	}
	return true
}
