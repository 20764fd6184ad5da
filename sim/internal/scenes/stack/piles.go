package stack

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/scene"
)

// keptSeconds is how many of the first game seconds, and of the newest, are remembered for
// comparing with another lane.
const keptSeconds = 300

// piles holds a fingerprint of the crates for each game second.
type piles struct {
	seconds int64 // that have one
	prints  [2 * keptSeconds]uint32
}

// slot returns where a second's fingerprint is kept. The first seconds have places of their
// own, and the later ones take turns in as many more.
func slot(second int64) int64 { return min(second, keptSeconds+second%keptSeconds) }

// following returns the second after one, among those that are kept up to an end.
func following(second, end int64) int64 {
	if second+1 < keptSeconds {
		return second + 1
	}
	return max(second+1, end-keptSeconds)
}

// add notes the pile for each second that the last step has completed.
func (p *piles) add(s *stack) {
	end := int64(s.Now / time.Second)
	if end == p.seconds {
		return
	}
	// Only a difference that can be seen counts, so places are rounded to whole crates.
	sum := digest.New()
	for i := firstCrate; i < firstBall; i++ {
		off := s.bodies[i].at.minus(s.home[i].at)
		sum = sum.Ints(int64(math.Round(off.x)), int64(math.Round(off.y)))
	}
	for second := p.seconds; second < end; second = following(second, end) {
		p.prints[slot(second)] = uint32(sum >> 32) // half of the hash is enough, and halves the memory
	}
	p.seconds = end
}

// PartedFrom finds the first whole second at which two lanes had different piles.
func (s *stack) PartedFrom(other scene.Scene) (time.Duration, bool) {
	o, ok := other.(*stack)
	if !ok {
		return 0, false
	}
	both, newest := min(s.piles.seconds, o.piles.seconds), max(s.piles.seconds, o.piles.seconds)
	for second := int64(0); second < both; second = following(second, newest) {
		if s.piles.prints[slot(second)] != o.piles.prints[slot(second)] {
			return time.Duration(second+1) * time.Second, true
		}
	}
	return 0, false
}
