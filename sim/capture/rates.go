package capture

import (
	"math"
	"slices"
)

// This file tells frame rates from frame times, where no name or unit does.

// isSamplersClock reports whether a column with no name rises as the clock of an overlay
// does: by a round time, such as a second, in each row.
func isSamplersClock(values []float64) bool {
	if len(values) < 5 || !rising(values) {
		return false
	}
	step := median(differences(values))
	const unixTime = 1e9 // seconds: any date since 2001 is more
	isWhole := !slices.ContainsFunc(values, func(x float64) bool { return x != math.Floor(x) })
	if isWhole && step == 1 && values[0] < unixTime {
		return false // it may as well count frames
	}
	return slices.ContainsFunc([]float64{0.1, 0.2, 0.25, 0.5, 1, 2, 5, 10}, func(seconds float64) bool {
		return agree(step, seconds*1e9, 0, 1.1)
	})
}

// looksLikeRates reports whether numbers that would pass for ms are likelier to be fps.
// Their rows must have been checked for being samples.
func (b *builder) looksLikeRates() bool {
	if b.meaning != either || b.statedUnit() != 0 || roleOf(b.Column).rank > 0 {
		return false
	}
	s := b.main()
	if b.Sampled && position(b.Column) >= 0 {
		// An overlay shows 20 fps or more, or 20 ms or less, or the 33.3 ms of 30 fps.
		typical := median(s.values)
		if typical > 20 && typical <= 1000 && math.Abs(typical-100.0/3) > 0.3 {
			return true
		}
	}
	if !b.Sampled && b.clockIsUsable(s) {
		return false // the clock bears them out as frames
	}
	return keepsToRefreshRate(s.values)
}

// keepsToRefreshRate reports whether most values waver around a display's rate. Frames of
// 60 or 144 ms are no whole number of any display's refreshes, so a game seldom keeps to them.
func keepsToRefreshRate(values []float64) bool {
	if len(values) < 10 || slices.Min(values) == slices.Max(values) {
		return false
	}
	return slices.ContainsFunc([]float64{60, 72, 75, 90, 120, 144, 165, 240}, func(hz float64) bool {
		near := 0
		for _, x := range values {
			if math.Abs(x/hz-1) <= 0.025 {
				near++
			}
		}
		return 3*near >= 2*len(values)
	})
}
