package check

import (
	"math"
	"slices"
)

// Pattern returns the kind of finding whose pattern some lanes that disagree show, or "".
func Pattern(lanes []Series) string {
	if slices.ContainsFunc(lanes, func(s Series) bool { return len(s.Values) < 2 }) {
		return ""
	}
	slowest, fastest := math.Inf(1), 0.0
	for _, s := range lanes {
		slowest, fastest = min(slowest, s.rate()), max(fastest, s.rate())
	}
	if slowest <= 0 || fastest < Faster*slowest {
		return "" // lanes at one rate show nothing about rates
	}
	switch {
	case sameStride(lanes), alike(lanes, func(s Series) float64 { return s.change() / s.rate() }):
		return PerFrame
	case alike(lanes, func(s Series) float64 { return float64(s.change() * s.rate()) }),
		alike(lanes, func(s Series) float64 { return float64(s.last() * s.rate()) }):
		return InverseRate
	case sameByFrame(lanes):
		return ByFrameCount
	case rounded(lanes):
		return WholeNumbers
	case losesRemainder(lanes):
		return LostRemainder
	}
	return ""
}

// CureFor returns a cure that fits a value's course better than that of its kind does, or "".
func CureFor(kind string, s Series) string {
	if interval, steady := mostly(s.intervals()); (kind == PerFrame || kind == ByFrameCount) && steady && interval > 1 {
		return "It happens every so many frames. Count seconds: add dt to a timer, and take the interval off it each time that it is due."
	}
	return ""
}

// sameStride reports whether the value moves by one amount in frame after frame, in all lanes alike. It
// may rest or wrap now and then.
func sameStride(lanes []Series) bool {
	const fewest = 10
	first := 0.0
	var frames []float64
	for i, s := range lanes {
		var sizes []float64
		for _, each := range s.strides() {
			sizes = append(sizes, math.Abs(each.by))
		}
		size, steady := mostly(sizes)
		interval, _ := mostly(s.intervals())
		if i == 0 {
			first = size
		}
		if len(sizes) < fewest || !steady || interval != 1 || math.Abs(size-first) > float64(1e-6*first) {
			return false
		}
		frames = append(frames, s.usualFrame())
	}
	// A stall lowers a lane's mean rate, but equal strides in equal frames show nothing.
	return slices.Max(frames) >= float64(Faster*slices.Min(frames))
}

// alike reports whether a measure is not zero, and is the same in all lanes to a twentieth.
func alike(lanes []Series, measure func(Series) float64) bool {
	first := float64(measure(lanes[0]))
	for _, s := range lanes {
		near := math.Abs(float64(measure(s))-first) < 0.05*math.Abs(first)
		if !near {
			return false
		}
	}
	return true
}

// sameByFrame reports whether the value moved, and did so alike in the frames that all lanes have.
func sameByFrame(lanes []Series) bool {
	shared := slices.MinFunc(lanes, func(a, b Series) int { return len(a.Values) - len(b.Values) }).Values
	low, high := extent(shared)
	for _, s := range lanes {
		for i, v := range shared {
			near := math.Abs(s.Values[i]-v) < 0.001*(high-low)
			if !near {
				return false
			}
		}
	}
	return true
}

// rounded reports whether one speed, rounded in each frame, gives every lane's steady whole stride.
func rounded(lanes []Series) bool {
	low, high := math.Inf(-1), math.Inf(1)
	moves := false // a value that is still has a stride of 0 in all lanes, and shows nothing
	for _, s := range lanes {
		if len(s.Values) < 4 {
			return false
		}
		stride := s.Values[2] - s.Values[1]
		for i := 2; i < len(s.Values); i++ {
			if s.Values[i]-s.Values[i-1] != stride || stride != math.Trunc(stride) {
				return false
			}
		}
		low, high = max(low, (stride-1)*s.rate()), min(high, (stride+1)*s.rate())
		moves = moves || stride != 0
	}
	return moves && low < high
}

// losesRemainder reports whether a value changes every so many frames in each lane, and
// one interval, rounded up to whole frames, gives all those counts.
func losesRemainder(lanes []Series) bool {
	const fewest = 3
	low, high := 0.0, math.Inf(1)
	shortest, longest, most := math.Inf(1), 0.0, 0.0
	for _, s := range lanes {
		intervals := s.intervals()
		if len(intervals) < fewest {
			return false
		}
		// A timer that keeps its remainder takes a frame more or less now and then. A pause is far longer.
		frames, steady := mostly(intervals)
		if !steady || slices.ContainsFunc(intervals[1:], func(other float64) bool { return math.Abs(other-frames) == 1 }) {
			return false
		}
		frame := s.meanFrame()
		low, high = max(low, float64((frames-1)*frame)), min(high, float64(frames*frame))
		shortest, longest, most = min(shortest, frames*frame), max(longest, frames*frame), max(most, frames)
	}
	// An interval of exactly N frames takes N or N+1 of them, as its last bit falls.
	return low <= high+1e-6 && most > 1 && longest > float64(1.005*shortest)
}

// ComesByChance reports whether a value changes at irregular times, as by luck, and not in each frame or every so many.
func ComesByChance(s Series) bool {
	intervals := s.intervals()
	if len(intervals) < 2 {
		return false
	}
	var mean, squares float64
	for _, frames := range intervals {
		mean += frames / float64(len(intervals))
	}
	for _, frames := range intervals {
		squares += float64((frames - mean) * (frames - mean))
	}
	// The intervals between chance events deviate by about their mean.
	_, steady := mostly(intervals)
	return !steady && math.Sqrt(squares/float64(len(intervals))) > float64(0.4*mean)
}

// countsChances reports whether a value counts events one at a time, at irregular times, and the fastest
// lane has more of them than luck explains. The lanes are in the order of their rates.
func countsChances(lanes []Series) bool {
	const deviations = 4 // which two equal Poisson counts pass once in 30,000 tries
	for _, s := range lanes {
		if slices.ContainsFunc(s.strides(), func(each stride) bool { return each.by != 1 }) {
			return false
		}
	}
	slow, fast := float64(lanes[0].Changes()), float64(lanes[len(lanes)-1].Changes())
	return fast-slow > float64(deviations*math.Sqrt(fast+slow)) && ComesByChance(lanes[len(lanes)-1])
}
