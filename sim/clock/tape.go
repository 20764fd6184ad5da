package clock

import (
	"slices"
	"time"
)

// TapeLength is how many played frames a [Tape] keeps: over an hour at 60 Hz, in
// 2 MB. A page that is left open must not grow without end.
const TapeLength = 1 << 18

// Tape is a [Source] of frame times that were measured. Work makes no difference
// to it: whatever slowed the machine is in the times already. The zero value is
// an empty tape.
type Tape struct {
	times []time.Duration
	next  int
	last  time.Duration
	cut   bool
}

// Append adds frames. A time earlier than the one before it is moved up to that.
func (t *Tape) Append(times ...time.Duration) {
	if t.next >= TapeLength {
		t.times, t.next, t.cut = slices.Delete(t.times, 0, t.next), 0, true
	}
	for _, at := range times {
		t.last = max(t.last, at)
		t.times = append(t.times, t.last)
	}
}

// Peek returns the next frame's time, unless the tape has run out.
func (t *Tape) Peek() (time.Duration, bool) {
	if t.next == len(t.times) {
		return 0, false
	}
	return t.times[t.next], true
}

// Advance moves to the next frame.
func (t *Tape) Advance(time.Duration) { t.next++ }

// Played returns a copy of the times played so far, or false if the tape has
// outgrown [TapeLength] and lost its beginning.
func (t *Tape) Played() ([]time.Duration, bool) {
	if t.cut {
		return nil, false
	}
	return slices.Clone(t.times[:t.next]), true
}
