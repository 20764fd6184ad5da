// Package random gives seeded numbers that are looked up, not drawn in turn:
// number n of a stream depends only on the seed and n. So a scene's shots
// cannot change with how many frames, steps or other draws came before.
package random

import "ticklab/sim/internal/digest"

// Purpose keeps apart the streams that share a seed.
type Purpose uint64

// Stored links depend on these numbers. Any further purpose is [Named].
const (
	Jitter Purpose = iota + 1
	Shots
	HandShots
	Taps
	MapEvents
)

// Named returns the purpose with a name such as "stack.sizes", so that a scene declares
// its own. Stored links depend on the name, so it must never change.
func Named(name string) Purpose {
	sum := digest.New()
	for _, r := range name {
		sum = sum.Ints(int64(r))
	}
	// The top bit keeps it apart from the numbered purposes.
	return Purpose(sum | 1<<63)
}

// Stream is an endless table of random numbers.
type Stream uint64

// New returns the stream that a seed gives for one purpose.
func New(seed uint64, p Purpose) Stream {
	return Stream(mix(mix(seed) + uint64(p)))
}

// At returns number n of the stream, uniform in [0, 1).
func (s Stream) At(n int64) float64 {
	const goldenGamma = 0x9e3779b97f4a7c15
	// The conversion keeps a caller's addition from fusing with this scaling.
	return float64(float64(mix(uint64(s)+uint64(n+1)*goldenGamma)>>11) / (1 << 53))
}

// mix is the SplitMix64 finaliser.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
