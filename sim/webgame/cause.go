package webgame

import (
	"math"

	"ticklab/sim/check"
)

// The kinds of finding that a game can have, besides the causes in package check.
const (
	// FrameLocked is a game that shows the same picture after equally many frames, whatever the time.
	FrameLocked = "frame-locked"
	// LostRemainder is a value that changes at an interval which is rounded up to whole frames.
	LostRemainder = "lost-remainder"
	// ChancePerFrame is a count of random events that grows with the frame rate.
	ChancePerFrame = "chance-per-frame"
	// DependsOnRate is a value that differs between lanes in no known pattern.
	DependsOnRate = "frame-dependent"
)

// explain returns the likely mistake behind a kind of finding, its cure, and the example that teaches it.
func explain(kind string) (mistake, cure, example string) {
	switch kind {
	case FrameLocked:
		return "The game takes one equal step in each frame, so its speed follows the display.",
			"Measure the time since the last frame, and scale each step by it or take fixed steps until it is used up.", "fast-display"
	case LostRemainder:
		return "A timer is set back when it runs out, so each wait is rounded up to whole frames.",
			"Add the interval to the timer instead, which carries the time that is left over.", "fire-rate"
	case ChancePerFrame:
		return "It has a set chance in each frame, so it happens more often on a faster display.",
			"Multiply the chance by dt.", "fast-display"
	case check.PerFrame:
		example = "fast-display"
	case check.ByFrameCount, check.InverseRate:
		example = "camera-lag"
	case check.WholeNumbers:
		example = "quake3-jump"
	default:
		example = "ledge"
	}
	mistake, cure = check.Explain(kind)
	return mistake, cure, example
}

// losesRemainder reports whether a value changes every so many frames in each lane, and
// one interval, rounded up to whole frames, gives all those counts.
func losesRemainder(lanes []check.Series) bool {
	low, high := 0.0, math.Inf(1)
	for _, s := range lanes {
		frames := steadyInterval(s.Values)
		if frames < 2 {
			return false
		}
		frame := meanFrame(s)
		low, high = max(low, float64(frames-1)*frame), min(high, float64(frames)*frame)
	}
	// An interval of exactly N frames takes N or N+1 of them, as its last bit falls.
	return low <= high+1e-6
}

// steadyInterval returns the number of frames between a value's changes, or 0 if it has few or that varies.
func steadyInterval(values []float64) int {
	interval, last, changes := 0, 0, 0
	for i := 1; i < len(values); i++ {
		if values[i] == values[i-1] {
			continue
		}
		if changes > 1 && i-last != interval {
			return 0
		}
		interval, last = i-last, i
		changes++
	}
	if changes < 4 {
		return 0
	}
	return interval
}

// countsChances reports whether a value counts events one at a time, and the fastest lane
// has more of them than luck explains. The lanes are in the order of their rates.
func countsChances(lanes []check.Series) bool {
	const deviations = 4 // which two equal Poisson counts pass once in 30,000 tries
	counts := make([]float64, len(lanes))
	for n, s := range lanes {
		for i := 1; i < len(s.Values); i++ {
			step := s.Values[i] - s.Values[i-1]
			if step != 0 && step != 1 {
				return false
			}
			counts[n] += step
		}
	}
	slow, fast := counts[0], counts[len(counts)-1]
	return fast-slow > deviations*math.Sqrt(fast+slow)
}
