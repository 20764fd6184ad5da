package kit

import "math/bits"

// Set is a set of the numbers 0 to 31, with a bit for each. Unlike a map, it is copied
// with the scene that holds it.
type Set uint32

// Below returns the set of the numbers from 0 up to n, without n.
func Below(n int) Set { return 1<<n - 1 }

// Add puts a number in the set.
func (s *Set) Add(n int) { *s |= 1 << n }

// Has reports whether a number is in the set.
func (s Set) Has(n int) bool { return s&(1<<n) != 0 }

// Len returns how many numbers are in the set.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// Without returns the numbers that are in s and not in another set.
func (s Set) Without(other Set) Set { return s &^ other }

// FirstDifference returns the least number that only one of two sets has, if there is one.
func (s Set) FirstDifference(other Set) (n int, differ bool) {
	return bits.TrailingZeros32(uint32(s ^ other)), s != other
}
