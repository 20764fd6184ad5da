package scene

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/script"
)

// judgement is what is known of one watch.
type judgement struct {
	check.Watch
	explanation
	expected bool // it has a right answer
}

// explanation is what the experiments have shown about lanes that disagree. It has one of kind, excuse and doubt.
type explanation struct {
	kind string
	seen string // a sentence, in place of the kind's mistake
	cure string // in place of the kind's
	// excuse says why the difference is no fault.
	excuse string
	// doubt says why the difference proves nothing.
	doubt string
}

func (j judgement) accuses() bool { return j.kind != "" }

func (c *checker) judgeWatches() (judgements []judgement) {
	var names []string
	for _, p := range c.plays {
		for _, name := range p.names {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	for _, name := range names {
		j := c.judgeWatch(name)
		c.report(j)
		judgements = append(judgements, j)
	}
	return judgements
}

// seriesOf returns the part of a watch that is compared, in each of some plays.
func (c *checker) seriesOf(name string, plays ...*play) (lanes []check.Series) {
	for _, p := range plays {
		lanes = append(lanes, p.watches[name].Since(c.options.From))
	}
	return lanes
}

func (c *checker) expectation(name string) (script.Expected, bool) {
	for _, p := range c.plays {
		for _, x := range p.habits.Expected {
			if x.Name == name {
				return x, true
			}
		}
	}
	return script.Expected{}, false
}

func (c *checker) judgeWatch(name string) judgement {
	lanes := c.seriesOf(name, c.plays...)
	t := &trial{checker: c, name: name, tolerance: c.options.Tolerance}
	x, expected := c.expectation(name)
	if span := spanOf(lanes...); expected && span > 0 {
		t.tolerance = max(t.tolerance, 2*x.Within/span) // two right answers may lie that far apart
	}
	j := judgement{Watch: check.Compare(name, lanes, t.tolerance), expected: expected}
	if missing := slices.IndexFunc(lanes, func(s check.Series) bool { return len(s.Values) == 0 }); missing >= 0 {
		j.Agrees = false
		j.doubt = name + " is never watched in lane " + c.plays[missing].lane + ", so it cannot be compared. Call watch in every step."
		return j
	}
	if !j.Agrees {
		j.explanation = t.explain()
	}
	if j.excuse != "" {
		j.Agrees, j.PartedSeconds = true, 0
	}
	if j.Cause = j.kind; j.Cause == check.FrameDependent {
		j.Cause = ""
	}
	return j
}

// report puts a judgement in the result.
func (c *checker) report(j judgement) {
	r := &c.result
	r.Watches = append(r.Watches, j.Watch)
	lanes := c.seriesOf(j.Name, c.plays...)
	missed := ""
	if x, expected := c.expectation(j.Name); expected && j.doubt == "" {
		var ends []float64
		for _, s := range lanes {
			ends = append(ends, s.Values[len(s.Values)-1])
		}
		missed = check.Missed(x, ends, r.Played.Machines)
	}
	switch {
	case j.accuses():
		sentences := []string{check.Describe(j.Name, lanes, r.Played.Machines), cmp.Or(j.seen, check.WordsOf(j.kind).Mistake), missed}
		finding := check.NewFinding(j.kind, strings.TrimSpace(strings.Join(sentences, " ")), c.shows)
		finding.Cure = cmp.Or(j.cure, finding.Cure)
		r.Findings = append(r.Findings, finding)
	case j.doubt != "":
	case len(j.Values) == 0:
		r.Findings = append(r.Findings, check.NotANumber(j.Name, c.shows))
	case missed != "":
		r.Findings = append(r.Findings, check.NewFinding(check.NotAsExpected, missed, c.shows))
	case j.excuse != "":
		c.say(j.excuse)
	}
}

// spanOf is the range that some series cover together.
func spanOf(lanes ...check.Series) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range lanes {
		least, most := s.Extent()
		low, high = min(low, least), max(high, most)
	}
	return max(high-low, 0)
}
