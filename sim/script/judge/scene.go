package judge

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/script"
)

// SceneLanes is the link of the lanes that a scene is checked on, unless it is given others.
const SceneLanes = "scene=code&loop=variable&" + threeDisplays

// OnThreeDisplays returns an experiment whose lanes a, b and c are all like its first, on
// displays of 30, 60 and 144 Hz.
func OnThreeDisplays(e link.Experiment) link.Experiment {
	first := e.Lanes()[0]
	q := e.Only(first).Query().In(link.All).And(link.Loop.Name, e.Get(first, link.Loop.Name))
	displays, _ := link.ParseQuery(threeDisplays) // ours, and short
	e, _ = e.Catalog().Build(append(q, displays...))
	return e
}

// CheckScene plays an experiment with scene=code on the model clock, and compares each
// watch between its lanes. An error means that it could not be run.
func CheckScene(e link.Experiment, o Options) (check.Result, error) {
	run := sim.New(e)
	defer script.Release(run)
	watches, err := record(run, cmp.Or(o.Seconds, sim.DefaultSeconds), o.Progress)
	if err != nil {
		return check.Result{}, err
	}
	result, shows := check.NewResult(check.Unknown), e.Standalone().String()
	if fault := faultOf(run); fault != nil {
		if fault.Kind == script.Unavailable {
			return check.Result{}, errors.New(fault.Message)
		}
		finding := faultFinding(fault, shows)
		if fault.Kind == script.Idle {
			finding.Cure = "Define function update(dt), and move the game in it."
		}
		result.Findings = append(result.Findings, finding)
		return result, nil
	}
	moved := false
	for _, w := range watches {
		watch := check.Compare(w.name, w.lanes, o.Tolerance)
		result.Watches = append(result.Watches, watch)
		moved = moved || watch.Moved
		if !watch.Agrees {
			result.Findings = append(result.Findings, disagreement(e, watch, shows))
		} else if len(watch.Values) == 0 {
			result.Findings = append(result.Findings, check.Finding{
				Kind: Error, Evidence: w.name + " ended as NaN or infinite in every lane.", Link: shows,
				Cure: "Look for a variable that is not set, or a division by zero.",
			})
		}
	}
	switch {
	case slices.ContainsFunc(result.Watches, func(w check.Watch) bool { return !w.Agrees }):
		result.Verdict = check.Differs
	case run.Lanes() < 2:
		result.Remarks = append(result.Remarks, "There is one lane, so nothing to compare it with.")
	case len(watches) == 0:
		result.Remarks = append(result.Remarks, `Nothing is watched. Call watch("x", x) for each number that matters.`)
	case !moved:
		result.Remarks = append(result.Remarks, "No watch changed, so nothing can be told.")
	default:
		result.Verdict = check.Same
	}
	return result, nil
}

func faultOf(run *sim.Run) *script.Fault {
	for i := range run.Lanes() {
		ofLoop, ofScene := script.OutputOf(run, i)
		if fault := cmp.Or(ofScene.Fault, ofLoop.Fault); fault != nil {
			return fault
		}
	}
	return nil
}

// history is all of one watch, where a lane keeps only its last minute.
type history struct {
	name  string
	lanes []check.Series
}

func record(run *sim.Run, seconds float64, progress func(float64) bool) ([]*history, error) {
	const slice = 200_000 // of effort: a few milliseconds, and fewer frames than a lane keeps
	var all []*history
	end := time.Duration(math.Round(float64(min(seconds, MaxSeconds) * 1e9)))
	for spent, done := int64(0), false; !done && faultOf(run) == nil; spent += slice {
		if spent > sim.Budget {
			return nil, sim.ErrBudget
		}
		done = run.Advance(end, slice)
		least := end
		for i, lane := range run.Experiment().Lanes() {
			least = min(least, run.Place(i).At)
			_, output := script.OutputOf(run, i)
			for _, w := range output.Watches {
				at := slices.IndexFunc(all, func(h *history) bool { return h.name == w.Name })
				if at < 0 {
					at, all = len(all), append(all, &history{w.Name, make([]check.Series, run.Lanes())})
				}
				extend(&all[at].lanes[i], lane, w)
			}
		}
		if progress != nil && !progress(least.Seconds()/end.Seconds()) {
			return nil, ErrCancelled
		}
	}
	return all, nil
}

// extend adds the samples that a series does not have yet.
func extend(s *check.Series, lane string, w script.Watch) {
	first := len(w.Times)
	for first > 0 && (len(s.Times) == 0 || w.Times[first-1] > s.Times[len(s.Times)-1]) {
		first--
	}
	s.Lane = lane
	s.Times = append(s.Times, w.Times[first:]...)
	s.Values = append(s.Values, w.Values[first:]...)
}

func disagreement(e link.Experiment, w check.Watch, shows string) check.Finding {
	var ends []string
	for _, lane := range e.Lanes() {
		value := "no number"
		if x, ok := w.Values[lane]; ok {
			value = script.Figure(x)
		}
		where := " in " + strings.ToUpper(lane)
		if e.Owns(lane, "hz") {
			where = " at " + e.Get(lane, "hz") + " Hz"
		}
		ends = append(ends, value+where)
	}
	mistake, cure := check.Explain(w.Cause)
	return check.Finding{
		Kind: cmp.Or(w.Cause, FrameDependent), Cure: cure, Link: shows,
		Evidence: w.Name + " parts after " + secs(w.PartedSeconds) + ", and ends as " + strings.Join(ends, ", ") + ". " + mistake,
	}
}
