// Package digest hashes a scene's state, bit for bit, without allocating.
package digest

import "math"

// Sum is a running 64-bit FNV-1a hash.
type Sum uint64

// New returns the hash of nothing.
func New() Sum { return 14695981039346656037 }

// Ints adds whole numbers.
func (s Sum) Ints(values ...int64) Sum {
	for _, v := range values {
		for shift := 0; shift < 64; shift += 8 {
			s = (s ^ Sum(byte(v>>shift))) * 1099511628211
		}
	}
	return s
}

// Floats adds the exact bits of each value.
func (s Sum) Floats(values ...float64) Sum {
	for _, v := range values {
		s = s.Ints(int64(math.Float64bits(v)))
	}
	return s
}
