package scene

import (
	"cmp"
	"math"
	"slices"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/script"
)

// This file has the experiments for faults at single moments: a kick, a hit, a timer that runs out.
// A turn is such a moment in a value's course: where it starts, stops, jumps or turns back.

// lateFrames is by how many of the slow lane's frames an event may come late, and be no fault.
// One frame sees that it is due, and the next may act on it.
const lateFrames = 3

// frame is the seconds between two chances of the slow lane to notice something.
func (t *trial) frame() float64 { return max(t.slow.usualFrame(), t.slow.usualStep()).Seconds() }

// counts reports whether the watch moves in jumps, and rests between them in the fast lane.
func (t *trial) counts() bool {
	s := t.series(t.fast)
	for i := 3; i < len(s.Values); i++ {
		if s.Values[i] != s.Values[i-1] && s.Values[i-1] != s.Values[i-2] && s.Values[i-2] != s.Values[i-3] {
			return false
		}
	}
	return true
}

// byLag excuses a count whose events all come within a few frames of the fast lane's.
func (t *trial) byLag() (explanation, bool) {
	slow, fast := t.series(t.slow), t.series(t.fast)
	if !t.counts() {
		return explanation{}, false
	}
	for i, at := range slow.Times {
		if t.offCourse(slow.Values[i], fast, at, lateFrames*t.frame()) > 0 {
			return explanation{}, false
		}
	}
	return explanation{excuse: t.name + " changes a frame or two later on a slow machine, and that does not add up."}, true
}

// offCourse is by how much a value lies outside those of a series around a time, beyond the tolerance.
func (t *trial) offCourse(value float64, s check.Series, at, around float64) float64 {
	low, high := s.Since(at - around).Until(at + around).Extent()
	if math.IsNaN(value) {
		return math.Inf(1)
	}
	return max(low-value, value-high, 0) - float64(t.tolerance*spanOf(t.series(t.slow), t.series(t.fast)))
}

// byEvents gives the slow lane the fast one's steps, but only around its turns.
func (t *trial) byEvents() (explanation, bool) {
	if t.slow.usualStep() < t.fast.usualStep()+instant {
		return explanation{}, false
	}
	refined, share := t.refinedAtTurns()
	switch {
	case t.overshoots() && t.closes(refined, 0.3):
		return explanation{kind: check.ImpulseTimesDT}, true
	case t.racesARelease():
		return explanation{doubt: t.name + " differs only because a key was let go just as something happened, such as a landing, " +
			"which a slow lane notices a frame later. Give input that lets go at another time."}, true
	case t.skips():
		return explanation{kind: check.Tunnelling}, true
	case !t.compare(t.play(refined), t.fast).Agrees:
		return explanation{}, false
	case t.counts():
		return explanation{kind: check.LostRemainder}, t.series(t.slow).Changes() <= t.series(t.fast).Changes() && t.series(t.fast).Changes() > 3
	}
	// With more turns than this, the lateness of each adds up to another speed.
	const fewTurns = 0.35
	return explanation{excuse: t.name + " keeps the same course in all lanes, but each of its turns, such as a bounce or a landing, " +
		"is noticed up to a frame late."}, share < fewTurns && t.reachesAsFar()
}

// refinedAtTurns returns steps like the slow lane's, but the fast one's own around each turn, and the share of the time that those take.
func (t *trial) refinedAtTurns() (refined schedule, share float64) {
	turns := turnsOf(t.fast.watches[t.name])
	for _, e := range t.input {
		if e.Type != "pointermove" {
			turns = append(turns, e.At)
		}
	}
	slices.Sort(turns)
	// Between turns, the fast lane's steps are joined until they are as long as the slow one's.
	var game, joined time.Duration
	steps, long, short := t.fast.steps(), t.slow.usualStep(), 0
	for _, step := range steps {
		game += step
		joined += step
		next, _ := slices.BinarySearch(turns, game.Seconds()-t.frame())
		nearTurn := next < len(turns) && turns[next] <= game.Seconds()+t.frame()
		if nearTurn {
			short++
		}
		if nearTurn || joined+step/2 >= long {
			refined.add(joined)
			joined = 0
		}
	}
	return refined, float64(short) / float64(len(steps))
}

// turnsOf returns the times of a series' turns. Its start is one.
func turnsOf(s check.Series) []float64 {
	turns := []float64{s.Times[0]}
	for i := 2; i < len(s.Values); i++ {
		before, after := s.Values[i-1]-s.Values[i-2], s.Values[i]-s.Values[i-1]
		if math.Abs(after-before) > float64(0.4*max(math.Abs(before), math.Abs(after))) {
			turns = append(turns, s.Times[i-1])
		}
	}
	return turns
}

// overshoots reports whether the value moves in both lanes, and in the slow one as much further as its steps are longer.
func (t *trial) overshoots() bool {
	slow, fast := t.series(t.slow).Until(t.parted+soon), t.series(t.fast).Until(t.parted+soon)
	longer := float64(t.slow.usualStep()) / float64(t.fast.usualStep())
	further := func(ofSlow, ofFast float64) bool { return ofFast > 0 && ofSlow > float64(max(0.7*longer, 1.15)*ofFast) }
	// A kick in the very first step comes before any value is seen.
	return further(spanOf(slow), spanOf(fast)) || len(slow.Values) > 0 && len(fast.Values) > 0 && further(math.Abs(slow.Values[0]), math.Abs(fast.Values[0])) && spanOf(fast) == 0
}

// racesARelease reports whether the lanes parted as a key was let go, and agree if it is let go a little sooner.
func (t *trial) racesARelease() bool {
	const lately = 0.3 // s; a value takes a while to leave its tolerance
	given, sooner, moved := t.input, slices.Clone(t.input), false
	for i, e := range sooner {
		if e.Type == "keyup" && e.At > t.parted-lately && e.At <= t.parted+t.frame() {
			sooner[i].At, moved = e.At-float64(2*t.frame()), true
		}
	}
	if !moved {
		return false
	}
	slices.SortStableFunc(sooner, func(a, b script.Event) int { return cmp.Compare(a.At, b.At) })
	t.input = sooner
	defer func() { t.input = given }()
	until := t.parted + soon/2
	return t.compare(t.play(t.slow.until(until)), t.play(t.fast.until(until))).Agrees
}

// skips reports whether the slow lane misses an event for good, which steps of the same length catch if they fall elsewhere.
func (t *trial) skips() bool {
	const (
		lasting = 0.2 // s
		phases  = 7
	)
	slow, fast := t.series(t.slow), t.series(t.fast)
	parted, around := t.parted, lateFrames*t.frame()
	isOff := func(s check.Series, at float64) bool { return t.offCourse(s.ValueAt(at), fast, at, around) > 0 }
	if t.counts() {
		// One miss in many is within the tolerance, so find the first.
		parted = check.Compare(t.name, []check.Series{slow, fast}, 0).PartedSeconds
		isOff = func(s check.Series, at float64) bool {
			return !slices.Contains(fast.Since(at-t.frame()).Until(at+t.frame()).Values, s.ValueAt(at))
		}
	}
	wait := max(lasting, float64(1.5*around))
	end := min(parted+wait, slow.Times[len(slow.Times)-1])
	if !isOff(slow, end) || t.counts() && !isOff(slow, (parted+end)/2) {
		return false
	}
	// The value may show a miss only some time after it.
	for _, before := range []float64{wait, 5 * wait} {
		for phase := 1.0; phase < phases; phase++ {
			other := t.series(t.play(shifted(t.slow.usualStep(), duration(end), duration(max(parted-before, 0)), phase/phases)))
			if len(other.Values) > 0 && !isOff(other, end) && t.closer(other, end) {
				return true
			}
		}
	}
	return false
}

// closer reports whether a series is much nearer to the fast lane at a time than the slow lane is.
func (t *trial) closer(s check.Series, at float64) bool {
	const share = 0.2
	fast, around := t.series(t.fast), t.frame()
	return t.offCourse(s.ValueAt(at), fast, at, around) <= float64(share*t.offCourse(t.series(t.slow).ValueAt(at), fast, at, around)) || t.counts()
}

// reachesAsFar reports whether both lanes cover the same range, but for what the slow one moves in a frame or two.
func (t *trial) reachesAsFar() bool {
	slow, fast := t.series(t.slow), t.series(t.fast)
	var strides []float64
	for i := 1; i < len(slow.Values); i++ {
		if stride := math.Abs(slow.Values[i] - slow.Values[i-1]); stride > 0 {
			strides = append(strides, stride)
		}
	}
	if len(strides) == 0 {
		return false
	}
	// The few longest are jumps, as where a position wraps.
	slices.Sort(strides)
	slack := float64(1.5*strides[len(strides)*4/5]) + float64(t.tolerance*spanOf(slow, fast))
	low, high := slow.Extent()
	least, most := fast.Extent()
	return math.Abs(low-least) <= slack && math.Abs(high-most) <= slack
}
