package webgame

import (
	"slices"

	"ticklab/sim/check"
)

// doubt is a reason for which lanes that disagree prove nothing.
type doubt int

const (
	noDoubt      doubt = iota
	unrepeatable       // the twin disagrees too
	luck               // the lanes drew different random numbers, and the value may follow from those
)

// judgement is what is known of one number.
type judgement struct {
	check.Watch
	doubt doubt
	seen  string // the values that show a disagreement, as a sentence
	// headStart says that the lanes agree once one is moved a little in time.
	headStart bool
}

func (t *Trial) series(name string) (lanes []check.Series) {
	for _, l := range t.lanes {
		if s := l.Series(name); len(s.Values) > 0 {
			lanes = append(lanes, s)
		}
	}
	return lanes
}

// compare says whether a number is the same in all lanes, and if not, in what pattern.
func (t *Trial) compare(name string) judgement {
	lanes := t.series(name)
	j := judgement{Watch: check.Compare(name, lanes, t.plan.Tolerance)}
	if j.Agrees {
		return j
	}
	slices.SortStableFunc(lanes, func(a, b check.Series) int { return len(a.Times) - len(b.Times) })
	switch {
	case j.Cause != "" && t.noCoincidence(j.Cause, lanes):
	case losesRemainder(lanes):
		j.Cause = LostRemainder
	case onlyStartsLater(lanes, t.plan.Tolerance):
		j.Agrees, j.Cause, j.PartedSeconds, j.headStart = true, "", 0, true
	case t.luckDiffers() && countsChances(lanes):
		j.Cause = ChancePerFrame
	default:
		// A game that caps its own rate, as p5.js does, shows its pattern only below the cap.
		// And a pattern that was proven earlier may since have been hidden by input.
		j.Cause = t.judged[name].Cause
		if slower := check.Compare(name, lanes[:2], t.plan.Tolerance); slower.Cause == check.PerFrame && t.noCoincidence(slower.Cause, lanes[:2]) {
			j.Cause = slower.Cause
		}
	}
	return j
}

// noCoincidence reports whether a cause stands. Two of them rest on the last values alone, which
// lanes with different luck can hit by chance, so they must also hold earlier in the value's course.
func (t *Trial) noCoincidence(cause string, lanes []check.Series) bool {
	const fewestChanges = 10
	if cause != check.PerFrame && cause != check.InverseRate || !t.luckDiffers() {
		return true
	}
	var changes []float64 // the times at which it changed in the slowest lane
	for i, value := range lanes[0].Values[1:] {
		if value != lanes[0].Values[i] {
			changes = append(changes, lanes[0].Times[i+1])
		}
	}
	if len(changes) < fewestChanges {
		return false
	}
	for _, fifths := range []int{2, 3, 4} {
		earlier := make([]check.Series, len(lanes))
		for i, s := range lanes {
			end, _ := slices.BinarySearch(s.Times, changes[len(changes)*fifths/5]+1e-6)
			earlier[i] = check.Series{Times: s.Times[:end], Values: s.Values[:end]}
		}
		if check.Compare("", earlier, t.plan.Tolerance).Cause != cause {
			return false
		}
	}
	return true
}

// judgeWatch is compare, with the checks that keep a sound game from being accused.
func (t *Trial) judgeWatch(name string) judgement {
	j := t.compare(name)
	switch {
	case j.Agrees:
	case !t.repeats(name, t.twin):
		j.doubt, j.Cause = unrepeatable, ""
	case j.Cause == "" && t.luckDiffers() && (t.reseeded == nil || !t.repeats(name, t.reseeded)):
		j.doubt = luck
	default:
		j.seen = t.describe(j.Watch)
	}
	return j
}

// repeats reports whether a number is the same in the slowest lane and in another play of it.
func (t *Trial) repeats(name string, again *Lane) bool {
	tolerance := t.plan.Tolerance / 4
	if t.leansOn("audio") || t.leansOn("worker") {
		tolerance = 0 // two plays that follow real time may come close by chance
	}
	first, second := t.slowest.Series(name), again.Series(name)
	if tolerance == 0 {
		shared := min(len(first.Values), len(second.Values))
		return slices.Compare(first.Values[:shared], second.Values[:shared]) == 0
	}
	return check.Compare(name, []check.Series{first, second}, tolerance).Agrees
}

// luckDiffers reports whether the game draws random numbers by the frame, so that the same
// event got different ones in each lane.
func (t *Trial) luckDiffers() bool {
	if draws := t.slowest.draws.Values; t.fastest.Rate() < faster*t.slowest.Rate() {
		// At like rates such lanes draw equally many, so it must be assumed of any game that draws often.
		return len(slices.Compact(slices.Clone(draws))) > len(draws)/2
	}
	return !check.Compare("", []check.Series{t.slowest.draws, t.fastest.draws}, 0).Agrees
}

// onlyStartsLater reports whether each lane agrees with the last, the fastest, once it is
// moved by a steady time. An engine takes some frames to boot and to smooth its dt, which
// puts a slow display a little behind for good, and is no fault of the game.
func onlyStartsLater(lanes []check.Series, tolerance float64) bool {
	const (
		longest  = 0.25 // s
		settling = 0.5  // s; Phaser's mean of ten frames has settled by then
	)
	fastest := lanes[len(lanes)-1]
	for _, lane := range lanes[:len(lanes)-1] {
		lane = since(lane, lane.Times[0]+settling)
		if len(lane.Times) < 10 {
			return false
		}
		frame := max(meanFrame(lane), 0.005)
		moved := lane
		moved.Times = make([]float64, len(lane.Times))
		agrees := false
		for shift := -longest; shift <= longest && !agrees; shift += frame {
			for i, at := range lane.Times {
				moved.Times[i] = at + shift
			}
			// A shift can halve the gap that a wrong speed opens, so half the tolerance is left.
			agrees = check.Compare("", []check.Series{moved, fastest}, tolerance/2).Agrees
		}
		if !agrees {
			return false
		}
	}
	return true
}

func meanFrame(s check.Series) float64 {
	return (s.Times[len(s.Times)-1] - s.Times[0]) / float64(max(len(s.Times)-1, 1))
}
