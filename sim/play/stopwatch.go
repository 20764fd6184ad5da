package play

import "time"

// grain is the finest time that a browser reports. Rounding to it loses nothing,
// and lets a run's frames be packed small.
const grain = 100 * time.Microsecond

// longestGap is more than injected work can explain. A longer one is a sleeping
// laptop or a debugger, and counts as a pause.
const longestGap = 2 * time.Second

// stopwatch measures the time from one of the caller's callbacks to the next.
type stopwatch struct {
	last    time.Duration // the caller's time at the last callback
	running bool
}

// lap returns the time since the last lap, or false if there is none to measure from.
func (s *stopwatch) lap(now time.Duration) (elapsed time.Duration, measured bool) {
	now = now.Round(grain)
	elapsed = now - s.last
	measured = s.running && elapsed >= 0 && elapsed <= longestGap
	*s = stopwatch{last: now, running: true}
	if !measured {
		return 0, false
	}
	return elapsed, true
}

func (s *stopwatch) stop() { s.running = false }
