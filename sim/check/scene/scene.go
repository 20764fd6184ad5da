// Package scene checks that a reader's scene plays the same on every machine.
//
// It works out the frames and steps of each lane (lanes.go), plays the scene on them (play.go) with
// some input (input.go), and compares its watches (watch.go). Where they disagree, it plays variations
// of those steps to find the cause (cause.go, events.go, luck.go). Last come a stall and a hidden tab (troubles.go).
package scene

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// checker is the check of a scene on one set of lanes.
type checker struct {
	*progress
	engine  script.Engine
	code    string
	seed    int64
	seconds float64
	options check.Options
	// experiment has the lanes that are played, and shows is its link.
	experiment link.Experiment
	shows      string

	// equalSteps says that every step of every lane has one length. Input then falls alike in all of them.
	equalSteps bool
	input      []script.Event
	plays      []*play // in the order of the lanes
	reseeded   map[reseeding]*play
	result     check.Result
}

// progress counts the work of a check, and holds what has stopped it.
type progress struct {
	report func(done float64) bool
	calls  int
	err    error
}

// goOn reports whether the check may go on.
func (p *progress) goOn() bool {
	// How many experiments there will be is not known. A sound scene takes about three times this many calls.
	const half = 3000
	p.calls++
	if p.err == nil && p.report != nil && !p.report(float64(p.calls)/float64(p.calls+half)) {
		p.err = check.ErrCancelled
	}
	return p.err == nil
}

// Check plays an experiment with scene=code on the model clock, and compares each watch between its lanes.
// Lanes that all have about one frame rate can show a fault, but cannot clear a scene, so
// then it is tried on three displays too. An error means that it could not be run.
func Check(engine script.Engine, e link.Experiment, o check.Options) (check.Result, error) {
	return checkEachGame(engine, e.Unset(link.All, link.Clock.Name), o)
}

// checkGame checks an experiment whose lanes all have the same params.
func checkGame(engine script.Engine, e link.Experiment, o check.Options, work *progress) (check.Result, error) {
	c := newChecker(engine, e, o, work)
	lanes, fault := c.schedules(e)
	switch {
	case fault != nil:
		c.fail(fault)
	case work.err != nil:
	case spansRates(lanes):
		c.check(e, lanes)
	case allAlike(lanes) && len(o.Capture) == 0:
		c.checkOnThreeDisplays(e)
	default:
		c.check(e, lanes)
		c.confirmOnThreeDisplays(e)
	}
	if work.err != nil {
		return check.Result{}, work.err
	}
	return c.result, nil
}

func newChecker(engine script.Engine, e link.Experiment, o check.Options, work *progress) *checker {
	return &checker{
		progress: work, engine: engine, options: o, experiment: e, shows: e.Standalone().String(),
		code:     cmp.Or(e.Get(link.All, link.SceneCode.Name), script.StarterScene),
		seed:     e.Values(link.All).Int(clock.Seed),
		seconds:  min(cmp.Or(o.Seconds, sim.DefaultSeconds), check.MaxSeconds),
		reseeded: map[reseeding]*play{}, result: check.NewResult(check.Unknown),
	}
}

func (c *checker) checkOnThreeDisplays(e link.Experiment) {
	e = OnThreeDisplays(e)
	c.experiment, c.shows = e, e.Standalone().String()
	lanes, fault := c.schedules(e)
	if fault != nil || c.err != nil {
		c.fail(fault)
		return
	}
	c.check(e, lanes)
	if c.result.Verdict == check.Same && !spansRates(lanes) {
		c.result.Verdict = check.Unknown
		c.result.Remarks = slices.Insert(c.result.Remarks, 0,
			"Every lane runs at about one frame rate, so there is nothing to compare. Give them different ones, as in 'a.hz=30&b.hz=144'.")
	}
}

// confirmOnThreeDisplays lets the verdict of three displays stand, unless the lanes already have a worse one.
func (c *checker) confirmOnThreeDisplays(e link.Experiment) {
	if len(c.result.Findings) > 0 {
		return
	}
	o := c.options
	o.Capture = nil
	second := newChecker(c.engine, e, o, c.progress)
	second.checkOnThreeDisplays(e)
	machines := c.result.Played.Machines
	for _, name := range second.result.Played.Machines {
		if !slices.Contains(machines, name) {
			machines = append(machines, name)
		}
	}
	if second.result.Failed() || second.result.Verdict == check.Unknown && c.result.Verdict == check.Same {
		c.result = second.result
		return
	}
	c.result.Played.Machines = machines
}

// check plays some lanes, and gives the verdict.
func (c *checker) check(e link.Experiment, lanes []schedule) {
	c.equalSteps = !slices.ContainsFunc(lanes, func(s schedule) bool {
		return slices.ContainsFunc(s.steps(), differsFrom(lanes[0].usualStep()))
	})
	slowest := slices.IndexFunc(lanes, func(s schedule) bool {
		return !slices.ContainsFunc(lanes, func(other schedule) bool { return len(other.frames) < len(s.frames) })
	})
	idle := c.chooseInput(lanes[slowest])
	for i, s := range lanes {
		p := idle
		if i != slowest || len(c.input) > 0 {
			p = c.play(s)
		}
		if p.fault != nil || c.err != nil {
			c.fail(p.fault)
			return
		}
		c.plays = append(c.plays, p)
	}
	c.result.Played.Seconds, c.result.Played.Machines = c.seconds, c.machineNames(e)
	c.noteChanges(idle, c.plays[slowest])
	c.judgeLoops()
	judgements := c.judgeWatches()
	c.judgeTroubles(lanes[slowest], judgements)
	switch lack := c.lack(judgements); {
	case c.result.Has(check.Error) && !slices.ContainsFunc(judgements, judgement.accuses):
	case len(c.result.Findings) > 0:
		c.result.Verdict = check.Differs
	case lack != "":
		c.result.Remarks = slices.Insert(c.result.Remarks, 0, lack)
	default:
		c.result.Verdict = check.Same
	}
}

// fail notes what has stopped the code, if anything.
func (c *checker) fail(fault *script.Fault) {
	switch {
	case fault == nil:
	case fault.Kind == script.Unavailable:
		c.err = errors.New(fault.Message)
	default:
		finding := check.FaultFinding(fault, c.shows)
		if strings.HasPrefix(fault.Message, "the scene has no") {
			finding.Cure = "Define function update(dt), and move the game in it."
		}
		c.result.Findings = append(c.result.Findings, finding)
	}
}

func (c *checker) say(remark string) { c.result.Remarks = append(c.result.Remarks, remark) }

// judgeLoops says if the link's own loops have not kept time. Watches are compared at equal game
// times, so they do not show that.
func (c *checker) judgeLoops() {
	var played []string
	differ, locked := false, true
	for _, p := range c.plays {
		played = append(played, number.Short(p.end().Seconds(), 1)+" s in lane "+p.lane)
		differ = differ || p.dropsTime() && (p.end()-c.plays[0].end()).Abs() > p.end()/20 || c.plays[0].dropsTime() && p.end() > c.plays[0].end()*21/20
		locked = locked && !slices.ContainsFunc(p.frames, func(f frame) bool { return len(f.steps) != 1 })
	}
	seen := "The lanes' loops have played " + strings.Join(played, ", ")
	switch {
	case differ && locked && c.equalSteps:
		c.result.Findings = append(c.result.Findings, check.NewFinding(check.FrameLocked, seen+". "+check.WordsOf(check.FrameLocked).Mistake, c.shows))
	case differ:
		c.say(seen + ", so watches were compared at equal game times.")
	}
}

// lack says what keeps a play with no findings from proving that the scene is the same on every
// machine, and what to try next. It is empty if nothing does.
func (c *checker) lack(judgements []judgement) string {
	var shown, still []string
	for _, j := range judgements {
		switch {
		case j.doubt != "":
			return j.doubt
		case j.Moved || j.expected:
			shown = append(shown, j.Name)
		default:
			still = append(still, j.Name)
		}
	}
	for _, expression := range c.options.Watches {
		if !slices.Contains(shown, expression) && !slices.Contains(still, expression) {
			return expression + " never had a number. Watch a variable that the scene declares outside its functions."
		}
	}
	waits := len(c.controlsOf(c.plays[0])) > 0 && len(c.result.Played.Changed) == 0
	switch {
	case len(judgements) == 0:
		return `Nothing is watched. Call watch("x", x) for each number that matters.`
	case waits && c.result.Played.Input == check.NoInput && len(still) > 0:
		return "The scene reads keys and was given none, and " + still[0] + " never changed. Give it the input that matters."
	case waits && len(still) > 0:
		return "The input changed nothing, and " + still[0] + " never changed, so the scene may still be on its title screen. Give the input that starts it."
	case len(shown) == 0:
		return `No watch changed, so nothing can be told. For a value that should stay put, call expect("gap", gap, 0, 0.01).`
	}
	return ""
}
