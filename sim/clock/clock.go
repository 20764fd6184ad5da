// Package clock decides when frames happen.
//
// A [Source] offers frame times to one lane. [Model] is a simulated machine,
// whose next frame depends on what the last one cost. [Tape] holds times that
// came from somewhere else: a browser, as they happen, or a recording.
//
// Nothing here reads a real clock. Times are whole nanoseconds since the start
// of the run.
package clock

import "time"

// Source is a supply of frame times that never decrease.
type Source interface {
	// Peek returns the time of the next frame, if it is known yet.
	Peek() (at time.Duration, ok bool)
	// Advance moves on from that frame, which took the given work.
	Advance(work time.Duration)
}

// Read returns what a program sees when it asks for the time on a machine whose
// timer ticks every grid. A grid of zero is an exact timer.
func Read(at, grid time.Duration) time.Duration {
	if grid == 0 {
		return at
	}
	return at - at%grid
}

// SleepEnd returns when a sleep that begins at now and asks for wake really ends:
// at the timer's next tick, or at once if wake has passed.
func SleepEnd(now, wake, grid time.Duration) time.Duration {
	if wake <= now {
		return now
	}
	return Read(wake+max(grid-1, 0), grid)
}
