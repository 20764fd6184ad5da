package webgame

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/example"
	"ticklab/sim/number"
)

// wideGap is a disagreement that no rounding explains, as a share of the range that a value covered.
const wideGap = 0.1

// Result returns the verdict, as of the last review.
func (t *Trial) Result() check.Result {
	result := check.NewResult(check.Unknown)
	agreed, doubted := false, false
	for _, name := range t.names() {
		j, reviewed := t.judged[name]
		if !reviewed {
			j.Watch = check.Watch{Name: name, Values: map[string]float64{}, Agrees: true}
		}
		result.Watches = append(result.Watches, j.Watch)
		switch {
		case j.Agrees:
			agreed = agreed || j.Moved && len(t.series(name)) == len(t.lanes)
		case j.doubt != noDoubt:
			doubted = true
		default:
			result.Findings = append(result.Findings, finding(cmp.Or(j.Cause, DependsOnRate), j.seen))
		}
	}
	if t.pictures.verdict == check.Differs {
		result.Findings = append(result.Findings, t.pictureFinding())
	}
	result.Found = slices.DeleteFunc(t.Offers(), func(w check.Watch) bool { return w.Agrees })
	// Pictures that match do not outweigh a number that does not: it may be off the screen, or small.
	matched := t.pictures.verdict == check.Same && !slices.ContainsFunc(result.Found, func(w check.Watch) bool { return w.Cause != "" || w.Gap > wideGap })
	switch {
	case len(result.Findings) > 0:
		result.Verdict = check.Differs
	case (agreed || matched) && !doubted && t.machinesDiffer() && t.leaver() == nil && t.Failure() == nil:
		result.Verdict = check.Same
	}
	result.Remarks = append(result.Remarks, t.remarks(result)...)
	return result
}

func (t *Trial) machinesDiffer() bool {
	first := t.lanes[0].Name
	return slices.ContainsFunc(t.lanes[1:], func(l *Lane) bool {
		if !slices.Equal(t.plan.Captures[l.Name], t.plan.Captures[first]) {
			return true
		}
		machine := func(lane string) map[string]string {
			values := map[string]string{"noise": t.plan.Machines.Get(lane, "noise")}
			for _, s := range Settings() {
				values[s.Name] = t.plan.Machines.Get(lane, s.Name)
			}
			return values
		}
		return !maps.Equal(machine(l.Name), machine(first))
	})
}

// describe gives a watch's values at the end or, if the lanes have come together again, where they were furthest apart.
func (t *Trial) describe(w check.Watch) string {
	lanes := t.series(w.Name)
	valueAt := func(s check.Series, at float64) float64 {
		after, _ := slices.BinarySearch(s.Times, at+1e-6)
		return s.Values[max(after-1, 0)]
	}
	spread := func(at float64) float64 {
		low, high := math.Inf(1), math.Inf(-1)
		for _, s := range lanes {
			low, high = min(low, valueAt(s, at)), max(high, valueAt(s, at))
		}
		return high - low
	}
	times := lanes[0].Times
	end := times[len(times)-1]
	at, widest := end, 2*spread(end)
	for i := 0; i < len(times); i += 1 + len(times)/100 {
		if gap := spread(times[i]); gap > widest {
			at, widest = times[i], gap
		}
	}
	var values []string
	for _, s := range lanes {
		values = append(values, Amount(valueAt(s, at))+" at "+fps(t.first(func(l *Lane) bool { return l.Name == s.Lane })))
	}
	return fmt.Sprintf("After %s s, %s is %s.", number.Short(at, 1), w.Name, strings.Join(values, ", "))
}

func (t *Trial) pictureFinding() check.Finding {
	return finding(FrameLocked, fmt.Sprintf("Up to frame %d, the pictures at %s and at %s are the same frame for frame, and they differ at equal times.",
		t.pictures.lockedFrames, fps(t.slowest), fps(t.pictures.lockedTo)))
}

func finding(kind, seen string) check.Finding {
	mistake, cure, name := explain(kind)
	f := check.Finding{Kind: kind, Evidence: seen + " " + mistake, Cure: cure}
	for _, e := range example.All() {
		if e.Name == name {
			f.Link = e.Link
		}
	}
	return f
}

func fps(l *Lane) string { return number.Fixed(l.Rate(), 0) + " fps" }

// Amount writes a watch's value in a few digits.
func Amount(x float64) string {
	switch size := max(x, -x); {
	case !(size < 1e15):
		return fmt.Sprint(x)
	case size >= 1000:
		return number.Fixed(x, 0)
	case size >= 1:
		return number.Short(x, 2)
	}
	return number.Short(x, 4)
}
