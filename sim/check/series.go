package check

import (
	"math"
	"slices"
)

// Series is a value after each frame of one lane.
type Series struct {
	Lane   string
	Times  []float64 // wall seconds, rising
	Values []float64
}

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

// Extent returns the least and the greatest of the series' finite values.
func (s Series) Extent() (low, high float64) { return extent(s.Values) }

// Changes counts the frames in which the value changed.
func (s Series) Changes() int { return len(s.strides()) }

// stride is a change from one frame to the next.
type stride struct {
	frame int
	by    float64
}

// strides lists the value's changes.
func (s Series) strides() (all []stride) {
	for i := 1; i < len(s.Values); i++ {
		if by := s.Values[i] - s.Values[i-1]; by != 0 {
			all = append(all, stride{i, by})
		}
	}
	return all
}

// intervals lists the numbers of frames from each change to the next.
func (s Series) intervals() (frames []float64) {
	all := s.strides()
	for i := 1; i < len(all); i++ {
		frames = append(frames, float64(all[i].frame-all[i-1].frame))
	}
	return frames
}

// mostly returns the median of some values, and whether three in four are equal to it, but for rounding.
func mostly(values []float64) (usual float64, ok bool) {
	if len(values) == 0 {
		return 0, false
	}
	usual = slices.Sorted(slices.Values(values))[len(values)/2]
	equal := 0
	for _, v := range values {
		if math.Abs(v-usual) <= float64(1e-6*math.Abs(usual)) {
			equal++
		}
	}
	return usual, 4*equal >= 3*len(values)
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func (s Series) change() float64 { return s.last() - s.Values[0] }

// meanFrame is the mean length of a frame, in seconds.
func (s Series) meanFrame() float64 {
	return (s.Times[len(s.Times)-1] - s.Times[0]) / float64(max(len(s.Times)-1, 1))
}

// usualFrame is the median length of a frame, in seconds. The series must have two samples.
func (s Series) usualFrame() float64 {
	var lengths []float64
	for i := 1; i < len(s.Times); i++ {
		lengths = append(lengths, s.Times[i]-s.Times[i-1])
	}
	usual, _ := mostly(lengths)
	return usual
}

// ValueAt returns the value after the last frame at or before a time.
func (s Series) ValueAt(seconds float64) float64 {
	after, _ := slices.BinarySearch(s.Times, seconds+1e-6)
	return s.Values[max(after-1, 0)]
}

// Since returns the part of the series from a time on.
func (s Series) Since(seconds float64) Series {
	first, _ := slices.BinarySearch(s.Times, seconds)
	return Series{Lane: s.Lane, Times: s.Times[first:], Values: s.Values[first:]}
}

// Until returns the part of the series up to a time.
func (s Series) Until(seconds float64) Series {
	end, _ := slices.BinarySearch(s.Times, seconds+1e-6)
	return Series{Lane: s.Lane, Times: s.Times[:end], Values: s.Values[:end]}
}
