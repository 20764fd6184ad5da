// Package exact does the integer arithmetic that keeps rounding from piling up.
package exact

import "math/bits"

// NanoMicroHz is a period in nanoseconds times its rate in millionths of a hertz.
const NanoMicroHz = 1_000_000_000_000_000

// MulDiv returns (a×b + carry) / c and its remainder, with no overflow on the
// way. No argument may be negative, and the quotient must fit.
func MulDiv(a, b, carry, c int64) (quotient, remainder int64) {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	lo, over := bits.Add64(lo, uint64(carry), 0)
	q, r := bits.Div64(hi+over, lo, uint64(c))
	return int64(q), int64(r)
}

// MulDivUp returns a×b / c, rounded up.
func MulDivUp(a, b, c int64) int64 {
	q, _ := MulDiv(a, b, c-1, c)
	return q
}
