package webgame

import "time"

// A picture costs a thousand times what a number does, so few are taken: in some numbered
// frames, to compare frame with frame, and at some moments, to compare time with time.
const (
	numberedEvery = 10
	lastNumbered  = 300

	// The fastest lane is filmed around each moment, since another lane may be a little behind or ahead.
	filmBefore  = 240 * time.Millisecond
	filmAfter   = 60 * time.Millisecond
	filmSpacing = 5 * time.Millisecond
)

func isNumbered(frame int) bool {
	return frame <= lastNumbered && frame%numberedEvery == 0 && (frame <= 6*numberedEvery || frame%(3*numberedEvery) == 0)
}

// moment returns the nth wall time at which lanes are compared. The gaps are uneven, so
// that no motion which repeats can look the same at all of them.
func moment(n int) time.Duration {
	tenths := []int{8, 17, 29, 49, 73, 98}
	last := len(tenths) - 1
	return time.Duration(tenths[min(n, last)]+53*max(n-last, 0)) * time.Second / 10
}

// camera picks the frames of one lane that are taken at the moments.
type camera struct {
	films bool // it takes many around each moment, and not one
	next  int  // moment
	last  time.Duration
}

func (c *camera) wants(at time.Duration) bool {
	timed := false
	if c.films {
		for at > moment(c.next)+filmAfter {
			c.next++
		}
		timed = at >= moment(c.next)-filmBefore && at-c.last >= filmSpacing
	} else {
		for ; at >= moment(c.next); c.next++ {
			timed = true
		}
	}
	if timed {
		c.last = at
	}
	return timed
}
