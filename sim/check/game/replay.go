package game

import (
	"math"
	"slices"

	"ticklab/sim/check"
)

// Two plays on one machine have the same frames, so they can be compared frame by frame, exactly.

// never is the time of something that did not happen.
var never = math.Inf(1)

// sameNumber allows for rounding, and for no change that anybody could see.
func sameNumber(a, b float64) bool {
	return a == b || math.IsNaN(a) && math.IsNaN(b) || math.Abs(a-b) <= 1e-4+float64(1e-9*math.Abs(a))
}

// firstDifference returns the time in a of the first frame in which two series differ, or never.
func firstDifference(a, b check.Series) float64 {
	for i := range min(len(a.Values), len(b.Values)) {
		if !sameNumber(a.Values[i], b.Values[i]) {
			return a.Times[i]
		}
	}
	return never
}

// visible returns what can be seen of a play, by name: its picture and its watches.
func (c *checker) visible(l *Lane) map[string]check.Series {
	all := map[string]check.Series{check.ThePicture: l.checksum}
	for _, name := range watchNames(c.plan.Watches, []*Lane{l}) {
		all[name] = l.Series(name)
	}
	return all
}

// differences returns when each visible thing first differed between two plays on one machine.
func (c *checker) differences(a, b *Lane) map[string]float64 {
	times, others := map[string]float64{}, c.visible(b)
	for name, s := range c.visible(a) {
		other := others[name]
		at := firstDifference(s, other)
		if len(s.Times) > 0 && (len(other.Times) == 0 || other.Times[0] != s.Times[0]) && s.Times[0] <= b.lastSeen() {
			at = s.Times[0] // it had a value in one play only
		}
		if at < never {
			times[name] = at
		}
	}
	return times
}

// looksDifferent reports whether a player or a watch could tell two plays on one machine apart.
func (c *checker) looksDifferent(a, b *Lane) bool { return len(c.differences(a, b)) > 0 }

// movingShare returns in how many of the half seconds between two times something visible changed.
func (c *checker) movingShare(l *Lane, from, to float64) float64 {
	const window = 0.5
	moving := make([]bool, int(max(math.Ceil((to-from)/window-1e-6), 1)))
	for _, s := range c.visible(l) {
		for i := 1; i < len(s.Values); i++ {
			if s.Times[i] > from && s.Times[i] <= to && !sameNumber(s.Values[i], s.Values[i-1]) {
				moving[min(int((s.Times[i]-from)/window), len(moving)-1)] = true
			}
		}
	}
	all := len(moving)
	return float64(len(slices.DeleteFunc(moving, func(moved bool) bool { return !moved }))) / float64(all)
}
