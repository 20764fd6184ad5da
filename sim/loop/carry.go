package loop

import (
	"time"

	"ticklab/sim/internal/exact"
)

// stride is a step of 1/rate. A sixtieth of a second is not a whole number of
// nanoseconds, so the fraction is carried: steps differ by at most 1 ns, and 60
// of them make exactly a second.
type stride struct {
	microHz, carry int64
}

func (s *stride) setRate(microHz int64) {
	if microHz != s.microHz {
		*s = stride{microHz: microHz, carry: microHz - 1} // round up, as a display does
	}
}

// peek returns the length of the next step.
func (s *stride) peek() time.Duration {
	return time.Duration((exact.NanoMicroHz + s.carry) / s.microHz)
}

// take returns that length and moves on.
func (s *stride) take() time.Duration {
	dt := s.peek()
	s.carry = (exact.NanoMicroHz + s.carry) % s.microHz
	return dt
}

// whole returns the length of as many steps as fit in d.
func (s *stride) whole(d time.Duration) time.Duration {
	steps, _ := exact.MulDiv(int64(d), s.microHz, 0, exact.NanoMicroHz)
	length, _ := exact.MulDiv(steps, exact.NanoMicroHz, s.microHz/2, s.microHz)
	return time.Duration(length)
}

// scaler multiplies time by the time scale.
type scaler struct {
	millionths int64
	spare      int64 // millionths of a nanosecond that rounding up has handed out early
}

const million = 1_000_000

// next scales one of a series of intervals, carrying the fraction of a nanosecond.
func (s *scaler) next(d time.Duration) time.Duration {
	var scaled int64
	scaled, s.spare = exact.MulDiv(int64(d), s.millionths, million-1-s.spare, million)
	s.spare = million - 1 - s.spare
	return time.Duration(scaled)
}

// of scales a limit, rounding up so that it does not vanish.
func (s *scaler) of(d time.Duration) time.Duration {
	return time.Duration(exact.MulDivUp(int64(d), s.millionths, million))
}
