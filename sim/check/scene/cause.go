package scene

import (
	"math"
	"slices"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// trial looks for the cause of one watch's disagreement. It takes two lanes that disagree, and changes
// one thing about the slower at a time, to see which change brings it to the faster.
type trial struct {
	*checker
	name      string
	tolerance float64

	lanes      []*play
	slow, fast *play
	parted     float64 // when those two did, in seconds
}

// soon is how many seconds after the lanes part an experiment is judged. Later, one fault has led to others.
const soon = 1.0

func (t *trial) series(p *play) check.Series { return t.seriesOf(t.name, p)[0] }

func (t *trial) compare(plays ...*play) check.Watch {
	w := check.Compare(t.name, t.seriesOf(t.name, plays...), t.tolerance)
	w.Agrees = w.Agrees && !slices.ContainsFunc(plays, func(p *play) bool { return p.fault != nil || len(t.series(p).Values) == 0 })
	return w
}

func (t *trial) explain() explanation {
	t.lanes = t.plays
	if found, ok := t.byClocks(); ok {
		return found
	}
	if !t.choosePair() {
		return explanation{kind: check.FrameDependent}
	}
	for _, experiment := range []func() (explanation, bool){
		t.byLuck, t.byPattern, t.byLag, t.byCount, t.byStall, t.byEvents, t.byShorterSteps, t.byNeighbours,
	} {
		if found, ok := experiment(); ok || t.err != nil {
			return found
		}
	}
	return explanation{kind: check.FrameDependent}
}

// byClocks is for lanes whose loops have dropped time. It finds a value that follows the wall clock, or both clocks.
func (t *trial) byClocks() (explanation, bool) {
	if !slices.ContainsFunc(t.plays, (*play).dropsTime) {
		return explanation{}, false
	}
	var byWall []check.Series
	t.lanes = nil
	for _, p := range t.plays {
		byWall = append(byWall, p.byWall(t.name).Since(t.options.From))
		t.lanes = append(t.lanes, t.play(p.onOneClock()))
	}
	if !t.compare(t.lanes...).Agrees {
		return explanation{}, false
	}
	if check.Compare(t.name, byWall, t.tolerance).Agrees {
		return explanation{excuse: t.name + " follows the wall clock, and agrees at equal wall times."}, true
	}
	return explanation{kind: check.TwoClocks}, true
}

// choosePair picks the two lanes furthest apart in their rates of those that disagree.
func (t *trial) choosePair() bool {
	lanes := slices.Clone(t.lanes)
	slices.SortStableFunc(lanes, func(a, b *play) int {
		if longer := b.longestStep() - a.longestStep(); longer.Abs() > instant {
			return int(longer / longer.Abs())
		}
		return len(a.frames) - len(b.frames)
	})
	for i, slow := range lanes {
		for _, fast := range slices.Backward(lanes[i+1:]) {
			if w := t.compare(slow, fast); !w.Agrees {
				t.slow, t.fast, t.parted = slow, fast, w.PartedSeconds
				return !slices.ContainsFunc([]*play{slow, fast}, func(p *play) bool { return len(t.series(p).Values) < 2 || p.usualStep() == instant })
			}
		}
	}
	return false
}

// gap is the mean distance of a play from the fast lane, until soon after the lanes have parted.
func (t *trial) gap(p *play) float64 {
	s, fast := t.series(p).Until(t.parted+soon), t.series(t.fast)
	if p.fault != nil || len(s.Values) == 0 {
		return math.Inf(1)
	}
	sum := 0.0
	for i, at := range s.Times {
		sum += math.Abs(s.Values[i] - fast.ValueAt(at))
	}
	return sum / float64(len(s.Values))
}

// closes reports whether a variation of the slow lane leaves less than a share of its gap.
func (t *trial) closes(s schedule, share float64) bool {
	return t.gap(t.play(s.until(t.parted+soon))) < float64(share*t.gap(t.slow))
}

// pattern is the kind that the lanes' courses look like: over the whole play, or from one event of the input to the next.
func (t *trial) pattern() string {
	lanes := t.seriesOf(t.name, t.lanes...)
	if kind := check.Pattern(lanes); kind != "" || len(t.input) == 0 {
		return kind
	}
	for i, e := range t.input[1:] {
		var part []check.Series
		for _, s := range lanes {
			part = append(part, s.Since(t.input[i].At+instant.Seconds()).Until(e.At))
		}
		if e.At-t.input[i].At > 0.4 {
			if kind := check.Pattern(part); kind != "" && kind != check.InverseRate {
				return kind
			}
		}
	}
	return ""
}

// byPattern finds the two faults that leave a mark which nothing else does.
func (t *trial) byPattern() (explanation, bool) {
	kind := t.pattern()
	return explanation{kind: kind}, kind == check.WholeNumbers || kind == check.LostRemainder
}

// byCount tells a count of steps from their length. It gives the slow lane as many steps as the fast one,
// by adding some in which no time passes. It tries them before and after the real ones, since
// either place can take a single event away from a long step.
func (t *trial) byCount() (explanation, bool) {
	every := min(t.fast.usualStep(), t.fast.usualFrame())
	pattern := t.pattern()
	counts := t.closes(t.slow.padded(every, true), 0.5) && t.closes(t.slow.padded(every, false), 0.5)
	switch {
	case pattern == check.PerFrame && !t.equalSteps && t.waitsForTime():
		return explanation{
			kind: check.Capped, seen: "It is due more often than there are steps, and happens at most once in each.",
			cure: "Act in a while loop for as long as it is due, and each time take only the interval off the timer.",
		}, true
	case !counts && (!t.equalSteps || pattern == ""):
		return explanation{}, false
	}
	if pattern == "" {
		// One step notices a landing and the next acts on it, so added steps make up for a turn that is only late.
		if late, ok := t.byEvents(); ok && late.excuse != "" {
			return late, true
		}
	}
	found := explanation{kind: check.ByFrameCount}
	if pattern == check.PerFrame || pattern == check.InverseRate {
		found.kind = pattern
	}
	if pattern == check.InverseRate {
		found.seen = "It halves when the frame rate doubles, because something such as gravity or drag acts once a step, however long that is."
		found.cure = "Multiply each rate of change by dt, and raise a drag factor to the power of dt."
	}
	if t.equalSteps {
		found.seen = "The lanes take the same steps, so it changes in draw, which runs more often on a faster display."
		found.cure = "Change it in update, and only show it in draw."
	} else if cure := check.CureFor(found.kind, t.series(t.fast)); cure != "" {
		found.cure = cure
	}
	return found, true
}

// waitsForTime reports whether a count that rises by one in each step stops rising when no time passes.
func (t *trial) waitsForTime() bool {
	const burst = 500
	s := t.series(t.slow)
	rises := 0
	for i := 1; i < len(s.Values); i++ {
		switch s.Values[i] - s.Values[i-1] {
		case 0:
			rises = 0
		case 1:
			rises++
		default:
			return false
		}
		if rises == 3 {
			start := duration(s.Times[i-1])
			after := t.series(t.play(t.slow.until(s.Times[i]).cutAt(instants(start+2*instant, burst))))
			return len(after.Values) > 0 && after.ValueAt(s.Times[i])-s.Values[i] < burst/2
		}
	}
	return false
}

// byStall finds a scene that only a stall breaks, when the loop plays it as one step.
func (t *trial) byStall() (explanation, bool) {
	longest, usual := t.slow.longestStep(), min(t.slow.usualStep(), t.fast.usualStep())
	if longest < 100*time.Millisecond || longest < 3*t.fast.longestStep() && longest < 3*usual {
		return explanation{}, false
	}
	if !t.compare(t.play(t.slow.clamped(usual+usual/100)), t.play(t.fast.clamped(usual+usual/100))).Agrees || t.slow.usualStep() == longest {
		return explanation{}, false
	}
	return explanation{
		kind: check.NoClamp, seen: "Lane " + t.slow.lane + " takes a step of " + ms(longest) + ", and without that the lanes agree.",
		cure: "Limit the length of a step, in the loop or in update, or cut a long step into short ones.",
	}, true
}

// byShorterSteps finds an error that is in proportion to the step: it halves each time that the step does.
func (t *trial) byShorterSteps() (explanation, bool) {
	until := t.parted + soon/2
	whole := t.series(t.slow).Until(until)
	halves := t.series(t.play(t.slow.until(until).inPieces(2)))
	quarters := t.series(t.play(t.slow.until(until).inPieces(4)))
	if len(whole.Values) < 2 || len(halves.Values) != len(whole.Values) || len(quarters.Values) != len(whole.Values) {
		return explanation{}, false
	}
	var first, second, moved, wouldMove float64
	for i, value := range whole.Values {
		first += math.Abs(value - halves.Values[i])
		second += math.Abs(halves.Values[i] - quarters.Values[i])
		if i > 0 {
			// Two halvings tell what endlessly short steps would give.
			moved += math.Abs(value - whole.Values[i-1])
			wouldMove += math.Abs(float64(2*(quarters.Values[i]-quarters.Values[i-1])) - (halves.Values[i] - halves.Values[i-1]))
		}
	}
	switch ratio := first / second; {
	case !(ratio > 1.5 && ratio < 3):
		return explanation{}, false
	case wouldMove < float64(0.1*moved):
		return explanation{
			kind: check.InverseRate,
			seen: "It halves when the step does, and added steps of no length change nothing. Either dt is in it twice, or it measures the error of the steps.",
			cure: "If it is meant to move, multiply each rate of change by dt exactly once.",
		}, true
	case hasRun(whole, accelerates):
		return explanation{kind: check.EulerStep}, true
	case hasRun(whole, decays):
		return explanation{kind: check.Easing}, true
	}
	return explanation{kind: check.EulerStep, cure: "Cut a long step into short ones, or take steps of one length on every machine."}, true
}

// hasRun reports whether five strides in a row pass a test, three at a time.
func hasRun(s check.Series, test func(a, b, c float64) bool) bool {
	run := 0
	for i := 3; i < len(s.Values) && run < 3; i++ {
		v := s.Values[i-3 : i+1]
		if run++; !test(v[1]-v[0], v[2]-v[1], v[3]-v[2]) {
			run = 0
		}
	}
	return run == 3
}

// accelerates reports whether three strides change by a steady amount, as under gravity.
func accelerates(a, b, c float64) bool {
	return math.Abs(b-a) > float64(1e-4*math.Abs(a)) && math.Abs((c-b)-(b-a)) < float64(1e-3*math.Abs(b-a))
}

// decays reports whether three strides shrink by a steady factor, as in easing or drag.
func decays(a, b, c float64) bool { return b/a > 0 && b/a < 0.9999 && math.Abs(c/b-b/a) < 1e-4 }

// byNeighbours finds a value that hangs on a near thing: it differs even if each step is only a hundredth longer.
// An unstable spring does that too, but only on the slow machine.
func (t *trial) byNeighbours() (explanation, bool) {
	partsFromNeighbour := func(p *play, until float64) bool {
		step := p.usualStep()
		return !t.compare(t.play(regular(step, duration(until))), t.play(regular(step+step/100, duration(until)))).Agrees
	}
	if !partsFromNeighbour(t.slow, min(t.parted+soon, t.slow.end().Seconds())) || !partsFromNeighbour(t.fast, t.fast.end().Seconds()) {
		return explanation{}, false
	}
	return explanation{doubt: t.name + " differs, but so it does between two machines that are all but equal: it hangs on a near thing, " +
		"such as a close miss. Only steps of one length make that repeat. Watch a number that near things do not decide."}, true
}

func ms(d time.Duration) string { return number.Amount(float64(d)/1e6) + " ms" }
