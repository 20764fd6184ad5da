package check

import (
	"math"
	"slices"
)

// Tolerance is how far lanes may usually differ, as a share of the range that a value covered.
const Tolerance = 0.02

// Series is a value after each frame of one lane.
type Series struct {
	Lane   string
	Times  []float64 // wall seconds, rising
	Values []float64
}

// Compare says whether a value stayed the same in all lanes: within what one frame's timing
// explains, or within the tolerance. Lanes with no values are left out.
func Compare(name string, lanes []Series, tolerance float64) Watch {
	lanes = slices.DeleteFunc(slices.Clone(lanes), func(s Series) bool { return len(s.Values) == 0 })
	w := Watch{Name: name, Values: map[string]float64{}, Agrees: true}
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range lanes {
		if last := s.last(); finite(last) {
			w.Values[s.Lane] = last
		}
		least, most := extent(s.Values)
		w.Moved = w.Moved || most > least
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
	if !w.Agrees {
		w.Cause = cause(lanes)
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
		gap := distance(slow.Values[i], fast.between(at-frame, at+frame)) / span
		w.Gap = max(w.Gap, min(gap, 1))
		if gap > tolerance && (w.Agrees || at < w.PartedSeconds) {
			w.Agrees, w.PartedSeconds = false, at
		}
	}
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

// extent returns the least and the greatest of the finite values.
func extent(values []float64) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, v := range values {
		if finite(v) {
			low, high = min(low, v), max(high, v)
		}
	}
	return low, high
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func (s Series) last() float64 { return s.Values[len(s.Values)-1] }

// rate is the mean number of frames a second.
func (s Series) rate() float64 {
	span := s.Times[len(s.Times)-1] - s.Times[0]
	if span <= 0 {
		return 0
	}
	return float64(len(s.Times)-1) / span
}

// frameAround is the longer of the frames on either side of a sample.
func (s Series) frameAround(i int) float64 {
	return max(s.Times[i]-s.Times[max(i-1, 0)], s.Times[min(i+1, len(s.Times)-1)]-s.Times[i])
}

// between returns the values from the last one at or before a time to the first at or after another.
func (s Series) between(from, to float64) []float64 {
	first, exact := slices.BinarySearch(s.Times, from)
	if !exact {
		first = max(first-1, 0)
	}
	last, _ := slices.BinarySearch(s.Times, to)
	return s.Values[first:min(last+1, len(s.Values))]
}
