//go:build unix

package native

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime returns how long the processor has run the calling thread.
func threadTime() time.Duration { return readClock(unix.CLOCK_THREAD_CPUTIME_ID) }

// processTime is the same for all threads together.
func processTime() time.Duration { return readClock(unix.CLOCK_PROCESS_CPUTIME_ID) }

func readClock(id int32) time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(id, &t) // it fails only for a clock that does not exist
	return time.Duration(t.Nano())
}
