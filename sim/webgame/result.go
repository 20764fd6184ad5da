package webgame

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/example"
	"ticklab/sim/number"
)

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
			result.Findings = append(result.Findings, t.watchFinding(j.Watch))
		}
	}
	if t.pictures.verdict == check.Differs {
		result.Findings = append(result.Findings, t.pictureFinding())
	}
	result.Found = slices.DeleteFunc(t.Offers(), func(w check.Watch) bool { return w.Agrees })
	// Pictures that match do not outweigh a number that does not: it may be off the screen, or small.
	matched := t.pictures.verdict == check.Same && !slices.ContainsFunc(result.Found, func(w check.Watch) bool { return w.Cause != "" })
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

func (t *Trial) watchFinding(w check.Watch) check.Finding {
	var values []string
	for _, l := range t.lanes {
		if s := l.Series(w.Name); len(s.Values) > 0 {
			values = append(values, fmt.Sprintf("%s at %s", Amount(s.Values[len(s.Values)-1]), fps(l)))
		}
	}
	kind := w.Cause
	if kind == "" {
		kind = DependsOnRate
	}
	return finding(kind, fmt.Sprintf("%s is %s; the lanes parted at %s s.", w.Name, strings.Join(values, ", "), number.Short(w.PartedSeconds, 2)))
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
