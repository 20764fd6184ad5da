package clock

import (
	"slices"
	"time"

	"ticklab/sim/setting"
)

// TapeLength is how many played frames a [Tape] keeps: over an hour at 60 Hz, in
// 2 MB. A page that is left open must not grow without end, so a tape that reaches
// this length forgets its older half.
const TapeLength = 1 << 18

// Tape is a [Machine] of frame times that were measured. Work makes no difference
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
		t.times = slices.Delete(t.times, 0, half)
		t.next -= half
		t.lost += half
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

// Next describes the next frame. All that is known of it is its time.
func (t *Tape) Next() Tick {
	at, _ := t.Peek()
	return Tick{Start: at, Synced: true}
}

// Configure does nothing: no setting can change what was measured.
func (*Tape) Configure(setting.Values) {}

// WakeAt does nothing. Whoever measures the frames must do the waking.
func (*Tape) WakeAt(time.Duration) {}

// Measured is true.
func (*Tape) Measured() bool { return true }

// Save returns a function that winds the tape back to where it is now.
func (t *Tape) Save() (restore func()) {
	played := int64(t.lost + t.next)
	return func() { t.Wind(played) }
}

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
