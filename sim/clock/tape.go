package clock

import (
	"slices"
	"time"
)

// TapeLength is how many played frames a [Tape] keeps: over an hour at 60 Hz, in
// 2 MB. A page that is left open must not grow without end, so a tape that reaches
// this length forgets its older half.
const TapeLength = 1 << 18

// Tape is a [Source] of frame times that were measured. Work makes no difference
// to it: whatever slowed the machine is in the times already. The zero value is
// an empty tape.
type Tape struct {
	times []time.Duration
	lost  int // frames forgotten from the beginning
	next  int // in times
}

// Append adds frames. A time earlier than the one before it is moved up to that.
func (t *Tape) Append(times ...time.Duration) {
	if t.next >= TapeLength {
		const half = TapeLength / 2
		t.times, t.next, t.lost = slices.Delete(t.times, 0, half), t.next-half, t.lost+half
	}
	for _, at := range times {
		t.times = append(t.times, max(at, t.Last()))
	}
}

// Last returns the time of the newest frame, or 0.
func (t *Tape) Last() time.Duration {
	if len(t.times) == 0 {
		return 0
	}
	return t.times[len(t.times)-1]
}

// Peek returns the next frame's time, unless the tape has run out.
func (t *Tape) Peek() (time.Duration, bool) {
	if t.next == len(t.times) {
		return 0, false
	}
	return t.times[t.next], true
}

// Advance moves to the next frame. It does nothing if the tape has run out.
func (t *Tape) Advance(time.Duration) { t.next = min(t.next+1, len(t.times)) }

// Wind goes to just after the given number of frames, or as near as the tape has.
func (t *Tape) Wind(played int64) { t.next = min(max(int(played)-t.lost, 0), len(t.times)) }

// Cut forgets all but the given number of frames.
func (t *Tape) Cut(frames int64) {
	t.times = t.times[:min(max(int(frames)-t.lost, t.next), len(t.times))]
}

// Times returns a copy of the first frames, or false if the tape has outgrown
// [TapeLength] and lost its beginning.
func (t *Tape) Times(frames int64) ([]time.Duration, bool) {
	if t.lost > 0 {
		return nil, false
	}
	return append([]time.Duration{}, t.times[:min(int(frames), len(t.times))]...), true
}
