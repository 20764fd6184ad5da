package loop

import (
	"cmp"
	"time"

	"ticklab/sim/setting"
)

// snapper replaces a frame time that is nearly a whole number of refreshes with
// exactly that. It removes the noise of a coarse timer, and the beat between 60
// steps a second and a 59.94 Hz display, at the price of a clock that drifts.
type snapper struct {
	refresh period        // of zero rate if snapping is off
	within  time.Duration // how near is nearly; 0 is a tenth of a refresh
}

func (s *snapper) snap(elapsed time.Duration) time.Duration {
	if s.refresh.microHz == 0 {
		return elapsed
	}
	const longest = 8 // refreshes; a longer frame is a stall, not noise
	refresh := s.refresh.peek()
	n := (elapsed + refresh/2) / refresh
	// A tenth of a refresh covers a 1 ms timer at 60 Hz.
	within := cmp.Or(s.within, refresh/10)
	if n < 1 || n > longest || (elapsed-n*refresh).Abs() > within {
		return elapsed
	}
	var snapped time.Duration
	for range n {
		snapped += s.refresh.take()
	}
	return snapped
}

const maxSmooth = 120

// averager replaces a frame time with the mean of the last few. It spreads a spike
// over the frames after it.
type averager struct {
	times         [maxSmooth]time.Duration
	added, window int64
	carry         time.Duration // what dividing has left over
}

func (a *averager) configure(v setting.Values) { a.window = v.Int(Smooth) }

// fill makes it as if every frame so far had been of one length.
func (a *averager) fill(elapsed time.Duration) {
	for range maxSmooth {
		a.average(elapsed)
	}
}

func (a *averager) average(elapsed time.Duration) time.Duration {
	a.times[a.added%maxSmooth] = elapsed
	a.added++
	n := max(min(a.window, a.added), 1)
	sum := a.carry
	for age := range n {
		sum += a.ago(age + 1)
	}
	a.carry = sum % time.Duration(n)
	return sum / time.Duration(n)
}

// ago returns the frame time that was added that many frames ago.
func (a *averager) ago(frames int64) time.Duration { return a.times[(a.added-frames)%maxSmooth] }
