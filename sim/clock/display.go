package clock

import (
	"time"

	"ticklab/sim/internal/exact"
)

// display is a grid of refreshes. Each is computed from its number, so rounding
// never piles up.
//
// Refreshes are rounded up to a nanosecond, and so are the ends of a loop's steps.
// When the two coincide on paper they coincide here: otherwise 60 steps a second
// on 60 Hz would flicker between 0 and 2 steps a frame.
type display struct {
	origin  time.Duration
	microHz int64
}

func (d display) refresh(n int64) time.Duration {
	return d.origin + time.Duration(exact.MulDivUp(n, exact.NanoMicroHz, d.microHz))
}

func (d display) count(t time.Duration) int64 {
	n, _ := exact.MulDiv(int64(t-d.origin), d.microHz, 0, exact.NanoMicroHz)
	return n
}

// atOrBefore returns the last refresh that is not later than t.
func (d display) atOrBefore(t time.Duration) time.Duration { return d.refresh(d.count(t)) }

// after returns the first refresh that is later than t.
func (d display) after(t time.Duration) time.Duration { return d.refresh(d.count(t) + 1) }
