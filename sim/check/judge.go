package check

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"ticklab/sim/number"
)

// Plays is one watched value in each lane, with the runs that tell a fault from an accident.
type Plays struct {
	Name      string
	Lanes     []Series
	Tolerance float64 // a share of the range that the value covered

	// Slowest is the value in the slowest lane. Control is a second run of that lane, or nil.
	Slowest Series
	Control *Series
	// LuckDiffers says that the lanes got different random numbers. See [LuckDiffers].
	LuckDiffers bool
	// RealTime says that the code follows a clock which is not the lane's, so that two runs
	// may come close by chance.
	RealTime bool
}

// Doubt is a reason for which lanes that disagree prove nothing.
type Doubt int

// The doubts.
const (
	NoDoubt      Doubt = iota
	Unrepeatable       // the control run disagrees too
	Luck               // the lanes drew different random numbers, and the value may follow from those
	NearThing          // it differs between machines that are all but equal
	DroppedTime        // it differs only where frames are long enough for a clamp
)

// Judgement is what is known of one watched value.
type Judgement struct {
	Watch
	Doubt Doubt
	// HeadStart says that the lanes agree once one of them is moved a little in time.
	HeadStart bool
	seen      string // the values that show a disagreement, as a sentence
	cure      string // in place of that of the cause, if it is not empty
}

// Judge says whether a value is the same in all lanes. If it is not, Judge looks for the cause,
// and for any reason to doubt that the frame rate is to blame.
func Judge(p Plays) Judgement {
	p.Lanes = slices.DeleteFunc(slices.Clone(p.Lanes), func(s Series) bool { return len(s.Values) == 0 })
	j := Judgement{Watch: Compare(p.Name, p.Lanes, p.Tolerance)}
	if j.Agrees {
		return j
	}
	p.findCause(&j)
	switch {
	case j.Agrees:
	case p.Control != nil && !p.repeatsIn(*p.Control):
		j.Doubt, j.Cause = Unrepeatable, ""
	case j.Cause == "" && p.LuckDiffers:
		j.Doubt = Luck
	default:
		j.seen, j.cure = Describe(p.Name, p.Lanes, nil), CureFor(j.Cause, p.Lanes[0])
	}
	return j
}

// Accuses reports whether the lanes disagree, beyond doubt.
func (j Judgement) Accuses() bool { return !j.Agrees && j.Doubt == NoDoubt }

// Finding words a judgement that accuses. link shows the fault.
func (j Judgement) Finding(link string) Finding {
	kind := cmp.Or(j.Cause, FrameDependent)
	f := NewFinding(kind, j.seen+" "+WordsOf(kind).Mistake, link)
	f.Cure = cmp.Or(j.cure, f.Cure)
	return f
}

// Remark says why a difference between the lanes is no finding, or is empty.
func (j Judgement) Remark() string {
	switch {
	case j.Doubt == Unrepeatable:
		return j.Name + " differs between two plays on one machine, so it proves nothing about frame rates."
	case j.Doubt == Luck:
		return j.Name + " differs, but that may be luck: the game draws random numbers in every frame, so each lane gets others."
	case j.Doubt == NearThing:
		return j.Name + " differs, but so it does between two machines that are all but equal: it hangs on a near thing, such as a close miss."
	case j.Doubt == DroppedTime:
		return j.Name + " differs only where frames are long. A clamp that drops time does that, and is no fault."
	case j.HeadStart:
		return j.Name + " keeps the same pace in all lanes, but up to a quarter of a second apart, as an engine's start leaves it."
	}
	return ""
}

// NotANumber is the finding for a watch that has no finite value in any lane. link shows it.
func NotANumber(name, link string) Finding {
	f := NewFinding(Error, name+" ended as NaN or infinite in every lane.", link)
	f.Cure = "Look for a variable that is not set, or a division by zero."
	return f
}

// LuckDiffers reports whether code draws random numbers by the frame, so that the same event
// got different ones in two lanes. Each series counts the numbers drawn so far.
func LuckDiffers(slow, fast Series) bool {
	if len(slow.Values) == 0 || len(fast.Values) == 0 {
		return false
	}
	if fast.rate() < Faster*slow.rate() {
		// At like rates both lanes draw equally many, so it must be assumed of any code that draws often.
		return len(slices.Compact(slices.Clone(slow.Values))) > len(slow.Values)/2
	}
	return !Compare("", []Series{slow, fast}, 0).Agrees
}

// findCause settles the cause of a disagreement, or finds that one lane merely started later.
func (p Plays) findCause(j *Judgement) {
	lanes := slices.Clone(p.Lanes)
	slices.SortStableFunc(lanes, func(a, b Series) int { return len(a.Times) - len(b.Times) })
	j.Cause = Pattern(lanes)
	switch {
	case j.Cause != "" && p.holdsThroughout(j.Cause, lanes):
	case onlyStartsLater(lanes, p.Tolerance):
		j.Agrees, j.HeadStart = true, true
		j.Cause, j.PartedSeconds = "", 0
	case p.LuckDiffers && countsChances(lanes):
		j.Cause = ChancePerFrame
	case p.patternOf(lanes[:2]) == PerFrame && p.holdsThroughout(PerFrame, lanes[:2]):
		// A game that caps its own rate, as p5.js does, shows its pattern only below the cap.
		j.Cause = PerFrame
	default:
		j.Cause = ""
	}
}

// patternOf is [Pattern] for lanes that may agree.
func (p Plays) patternOf(lanes []Series) string {
	if Compare("", lanes, p.Tolerance).Agrees {
		return ""
	}
	return Pattern(lanes)
}

// holdsThroughout reports whether a cause stands. Two causes rest on the last values alone, which
// lanes with different luck can hit by chance, so those must also hold earlier in the value's course.
func (p Plays) holdsThroughout(cause string, lanes []Series) bool {
	const fewestChanges = 10
	if cause != PerFrame && cause != InverseRate || !p.LuckDiffers || sameByFrame(lanes) || sameStride(lanes) {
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
		earlier := make([]Series, len(lanes))
		for i, s := range lanes {
			earlier[i] = s.Until(changes[len(changes)*fifths/5])
		}
		if p.patternOf(earlier) != cause {
			return false
		}
	}
	return true
}

// repeatsIn reports whether the slowest lane's values are the same in another run of it.
func (p Plays) repeatsIn(again Series) bool {
	if p.RealTime || p.Tolerance == 0 {
		shared := min(len(p.Slowest.Values), len(again.Values))
		return slices.Compare(p.Slowest.Values[:shared], again.Values[:shared]) == 0
	}
	return Compare("", []Series{p.Slowest, again}, p.Tolerance/4).Agrees
}

// Describe gives a value's lanes at the end or, if they have come together again, where they were
// furthest apart. It names them by their frame rates or, if those are alike, by their machines.
func Describe(name string, lanes []Series, machines []string) string {
	spread := func(at float64) float64 {
		low, high := math.Inf(1), math.Inf(-1)
		for _, s := range lanes {
			low, high = min(low, s.ValueAt(at)), max(high, s.ValueAt(at))
		}
		return high - low
	}
	at := math.Inf(1)
	var rates []string
	for _, s := range lanes {
		at = min(at, s.Times[len(s.Times)-1])
		rates = append(rates, number.Fixed(s.rate(), 0))
	}
	times, widest := lanes[0].Until(at).Times, 2*spread(at)
	for i := 0; i < len(times); i += 1 + len(times)/100 {
		if gap := spread(times[i]); gap > widest {
			at, widest = times[i], gap
		}
	}
	ratesTell := len(slices.Compact(slices.Sorted(slices.Values(rates)))) == len(rates)
	var values []string
	for i, s := range lanes {
		where := " at " + rates[i] + " fps"
		if len(machines) == len(lanes) && (!ratesTell || strings.Contains(strings.Join(machines, ""), ",")) {
			where = " in lane " + s.Lane
		}
		values = append(values, number.Amount(s.ValueAt(at))+where)
	}
	return "After " + number.Short(at, 1) + " s, " + name + " is " + strings.Join(values, ", ") + "."
}
