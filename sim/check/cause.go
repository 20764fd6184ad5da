package check

import (
	"math"
	"slices"
)

// The causes of a disagreement that [Compare] can prove.
const (
	// PerFrame is a change that grows in proportion to the frame rate.
	PerFrame = "per-frame"
	// InverseRate is a change that shrinks in proportion to the frame rate.
	InverseRate = "inverse-rate"
	// ByFrameCount is a value that is the same after equally many frames, whatever the time.
	ByFrameCount = "by-frame-count"
	// WholeNumbers is a value that moves by the same whole number in every frame of a lane, and
	// would keep its speed if that number were not rounded.
	WholeNumbers = "whole-numbers"
)

// Explain returns the likely mistake behind a cause, and its cure, as a sentence each.
func Explain(cause string) (mistake, cure string) {
	switch cause {
	case PerFrame:
		return "It changes by a set amount in each frame, so it is faster on a faster display.",
			"Multiply that amount by dt."
	case InverseRate:
		return "It halves when the frame rate doubles: dt is there twice, or gravity or drag acts once a frame.",
			"Multiply each rate of change by dt exactly once, and raise a drag factor to the power of dt."
	case ByFrameCount:
		return "It follows the count of frames, and not the time.",
			"Scale the change by dt; for easing or drag, keep Math.exp(-rate * dt) in each step."
	case WholeNumbers:
		return "It is rounded to a whole number in each frame, and the rounding adds up.",
			"Keep the fraction in the state, and round only to draw."
	default:
		return "It depends on the length of a frame.",
			"Step it at a fixed rate, or carry over the time that is left when a timer runs out."
	}
}

func cause(lanes []Series) string {
	slowest, fastest := math.Inf(1), 0.0
	for _, s := range lanes {
		slowest, fastest = min(slowest, s.rate()), max(fastest, s.rate())
	}
	if slowest <= 0 || fastest < 1.2*slowest {
		return "" // lanes at one rate show nothing about rates
	}
	switch {
	case alike(lanes, func(s Series) float64 { return s.change() / s.rate() }):
		return PerFrame
	case alike(lanes, func(s Series) float64 { return float64(s.change() * s.rate()) }),
		alike(lanes, func(s Series) float64 { return float64(s.last() * s.rate()) }):
		return InverseRate
	case sameByFrame(lanes):
		return ByFrameCount
	case rounded(lanes):
		return WholeNumbers
	}
	return ""
}

func (s Series) change() float64 { return s.last() - s.Values[0] }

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
	}
	return low < high
}
