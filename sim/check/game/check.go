package game

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/game/lines"
)

// Browser plays a lane in a fresh copy of the game, until it has [Lane.Reached] its Length. It asks
// for a report with every order. It is called from several goroutines at once, and may make them wait.
type Browser func(ctx context.Context, lane *Lane) error

// Outcome is the result of a check, with what it takes to show or to repeat its play.
type Outcome struct {
	check.Result
	// Recording holds the input that was played, whether it was given or self-play's.
	Recording Recording
	// Lanes are the plays that were judged, one for each machine.
	Lanes []*Lane
	// Parted is the wall time at which the lanes were first seen to differ, in seconds, or 0.
	Parted float64
	// Fix has the edits of all the findings' fixes. A lane with it as its [Setup.Lines] plays the corrected game.
	Fix lines.Setup
}

// checker holds one check. Its stages each play what they need, and add to the result.
type checker struct {
	ctx      context.Context
	browser  Browser
	plan     Plan // with the input that is played
	progress *progress
	err      error // the first failure to play; after it nothing more is played

	byRate  []string // the names of the lanes, the slowest first
	idle    *Lane    // the slowest, with no input
	control *Lane    // the slowest, played once more: a game that differs from it proves nothing
	lanes   []*Lane  // in the order of byRate
	asGiven []*Lane  // lanes, before any change to the times of their input
	near    *Lane    // see [checker.neighbour]
	faster  *Lane    // see [checker.between]
	found   []string // changing numbers among the game's globals

	// The input of the faster lanes, and the times at which they have a frame, after [checker.alignInput].
	aligned []Input
	pinned  []time.Duration

	matches map[[2]*Lane]match // those that have been made, since several stages ask for the same

	result  check.Result
	watches []check.Judgement
	drawing drawingJudgement
	lines   lineJudgement
	// readLines says that the lines of the game's scripts were followed, so that its drawing is not the only evidence.
	readLines bool
}

// Check plays a game on each machine of a plan, and judges it. An error means that it could not be
// played. report is told how much is done, from 0 to 1, by one goroutine at a time.
func Check(ctx context.Context, browser Browser, plan Plan, report func(done float64)) (Outcome, error) {
	plan.Setup.Marks, plan.Setup.SkipDrawing = true, true
	progress := newProgress(plan, report)
	c := newChecker(ctx, browser, plan, progress)
	c.playLanes()
	if slices.ContainsFunc(c.lanes, func(l *Lane) bool { return l.leansOn("pixels") }) {
		// The game reads back what it has drawn, so it must really be drawn.
		plan.Setup.SkipDrawing = false
		c = newChecker(ctx, browser, plan, progress)
		c.playLanes()
	}
	if err := cmp.Or(c.err, c.failure()); err != nil {
		return Outcome{}, err
	}
	troubles := c.startTroubles()
	if c.machinesDiffer() {
		c.readLines = hasLines(c.lanes)
		c.alignInput()
		c.judgeLines()
		c.judgeWatches()
		c.judgeDrawing()
		c.explainByLines()
	} else {
		c.judgeWatches()
	}
	c.judgeChains()
	c.judgeTroubles(troubles)
	return c.outcome(), c.err
}

func newChecker(ctx context.Context, browser Browser, plan Plan, progress *progress) *checker {
	c := &checker{ctx: ctx, browser: browser, plan: plan, progress: progress, result: check.NewResult(check.Unknown)}
	c.matches = map[[2]*Lane]match{}
	c.byRate = slices.Clone(plan.Machines.Lanes())
	slices.SortStableFunc(c.byRate, func(a, b string) int { return cmp.Compare(plan.NewLane(a).rate, plan.NewLane(b).rate) })
	return c
}

// playLanes settles the input, and plays it on every machine.
func (c *checker) playLanes() {
	c.chooseInput()
	c.found = worthFollowing(c.control.changing, watchNames(c.plan.Watches, []*Lane{c.control}))
	c.lanes = c.playAll(func(*Lane) {})
	c.asGiven = c.lanes
}

// newLane returns a lane with the check's input and watches, to be changed and then played.
func (c *checker) newLane(name string) *Lane {
	l := c.plan.NewLane(name)
	l.watches = slices.Concat(c.plan.Watches, c.found)
	l.played = c.progress.add
	if c.idle != nil {
		l.Start = c.idle.Start
		l.Setup.TrustsWebGL = !c.idle.leansOn("real-webgl")
	}
	l.Usual = new(l.Setup)
	if c.aligned != nil && name != c.byRate[0] {
		l.inputs = slices.Clone(c.aligned)
		l.machine.pinned, l.machine.reach = c.pinned, seconds(0.5/l.rate)
	}
	return l
}

// playAll plays a filmed lane on every machine, and returns them with the slowest first.
func (c *checker) playAll(change func(*Lane)) []*Lane {
	lanes := make([]*Lane, len(c.byRate))
	for i, name := range c.byRate {
		lanes[i] = c.newLane(name)
		lanes[i].films = true
		change(lanes[i])
	}
	c.play(lanes...)
	return lanes
}

// play plays some lanes together. The first failure stops the others, and the check.
func (c *checker) play(lanes ...*Lane) {
	if c.err != nil {
		return
	}
	ctx, fail := context.WithCancelCause(c.ctx)
	defer fail(nil)
	var all sync.WaitGroup
	// A browser may have fewer tabs than there are lanes. They are done soonest if the longest play begins first.
	for _, l := range slices.SortedStableFunc(slices.Values(lanes), func(a, b *Lane) int { return cmp.Compare(b.rate, a.rate) }) {
		begun := make(chan struct{})
		all.Go(func() {
			close(begun)
			l.failure = c.browser(ctx, l)
			if l.failure != nil && !l.mayFail {
				fail(l.failure)
			}
		})
		<-begun
	}
	all.Wait()
	c.err = context.Cause(ctx)
}

func (c *checker) slowest() *Lane { return c.lanes[0] }
func (c *checker) fastest() *Lane { return c.lanes[len(c.lanes)-1] }

// machinesDiffer reports whether some lanes had other frames, or another timer, than the rest.
func (c *checker) machinesDiffer() bool {
	machine := c.plan.machineName(c.slowest().Name)
	return slices.ContainsFunc(c.lanes, func(l *Lane) bool {
		return !slices.Equal(l.draws.Times, c.slowest().draws.Times) || c.plan.machineName(l.Name) != machine
	})
}

// neighbour returns a play on a machine that is all but the slowest: its frames come 1.5% sooner,
// and what the game draws at random in every frame comes out otherwise. No fault of the frame rate
// can show there. So whatever differs between it and the slowest lane hangs on luck, or on a near thing
// such as a jump that only just clears a pipe.
func (c *checker) neighbour() *Lane {
	if c.near == nil {
		c.near = c.stretched(0.985)
	}
	return c.near
}

// stretched plays the slowest lane with frames that are so many times as long, and other luck.
func (c *checker) stretched(by float64) *Lane {
	l := c.newLane(c.byRate[0])
	l.films, l.Setup.OtherLuck = true, true
	l.machine.stretch = by
	l.rate /= by
	c.play(l)
	return l
}

func (c *checker) find(f check.Finding) { c.result.Findings = append(c.result.Findings, f) }

func (c *checker) remark(text string) { c.result.Remarks = append(c.result.Remarks, text) }
