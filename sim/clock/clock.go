// Package clock decides when frames happen.
//
// A [Machine] offers frame times to one lane. [Model] is a simulated machine,
// whose next frame depends on what the last one cost. [Tape] holds times that
// came from somewhere else: a browser, as they happen, or a recording.
//
// Nothing here reads a real clock. Times are whole nanoseconds since the start
// of the run.
package clock

import (
	"time"

	"ticklab/sim/setting"
)

// Machine is a supply of frame times that never decrease. Where a request means nothing to
// a kind of machine, it does nothing.
type Machine interface {
	// Peek returns the time of the next frame, if it is known yet.
	Peek() (at time.Duration, ok bool)
	// Advance moves on from that frame, which took the given work.
	Advance(work time.Duration)
	// Configure changes the machine's settings, from the frame after the next.
	Configure(v setting.Values)
	// Next describes the frame that Peek gives the time of.
	Next() Tick
	// WakeAt puts the next frame at a time of the loop's own choosing.
	WakeAt(at time.Duration)
	// Save returns a function that takes the machine back to where it is now.
	Save() (restore func())

	// Measured reports whether the frame times come from outside, through Append.
	Measured() bool
	// Append adds measured frames.
	Append(times ...time.Duration)
	// Cut forgets all but the given number of measured frames.
	Cut(frames int64)
	// Times returns the first measured frames, or false if they are no longer kept.
	Times(frames int64) (times []time.Duration, kept bool)
}

// Tick is what a machine knows of a frame besides its timestamp.
type Tick struct {
	Start   time.Duration // when its work begins, which may be after its timestamp
	Refresh float64       // the display's rate in Hz, or 0 if that is not known
	Synced  bool          // the frame waited for a refresh
	Tears   bool          // the display may change to it partway through a refresh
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
