package loop

import (
	"time"

	"ticklab/sim/internal/exact"
	"ticklab/sim/setting"
)

// period hands out lengths of 1/rate. A sixtieth of a second is not a whole number of
// nanoseconds, so the fraction is carried: steps differ by at most 1 ns, and 60
// of them make exactly a second.
type period struct {
	microHz, carry int64
}

func (p *period) setRate(microHz int64) {
	if microHz != p.microHz {
		*p = period{microHz: microHz, carry: microHz - 1} // round up, as a display does
	}
}

// peek returns the length of the next step.
func (p *period) peek() time.Duration {
	return time.Duration((exact.NanoMicroHz + p.carry) / p.microHz)
}

// take returns that length and moves on.
func (p *period) take() time.Duration {
	dt := p.peek()
	p.carry = (exact.NanoMicroHz + p.carry) % p.microHz
	return dt
}

// stepLength returns 1/rate, rounded up.
func stepLength(v setting.Values) time.Duration {
	return time.Duration(exact.MulDivUp(1, exact.NanoMicroHz, v.Millionths(Rate)))
}

// whole returns the length of as many steps as fit in d.
func (p *period) whole(d time.Duration) time.Duration {
	steps, _ := exact.MulDiv(int64(d), p.microHz, 0, exact.NanoMicroHz)
	length, _ := exact.MulDiv(steps, exact.NanoMicroHz, p.microHz/2, p.microHz)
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
	// Adding almost a whole nanosecond before dividing rounds up.
	const almostWhole = million - 1
	scaled, remainder := exact.MulDiv(int64(d), s.millionths, almostWhole-s.spare, million)
	s.spare = almostWhole - remainder
	return time.Duration(scaled)
}

// of scales a limit, rounding up so that it does not vanish.
func (s *scaler) of(d time.Duration) time.Duration {
	return time.Duration(exact.MulDivUp(int64(d), s.millionths, million))
}
