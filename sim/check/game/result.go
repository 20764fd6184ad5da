package game

import (
	"slices"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/example"
	"ticklab/sim/number"
)

// outcome gives the verdict.
func (c *checker) outcome() Outcome {
	c.notePlayed()
	parted := c.drawing.parted
	findings := append([]check.Finding{}, c.lines.findings...)
	for _, j := range c.watches {
		c.result.Watches = append(c.result.Watches, j.Watch)
		if j.Accuses() && !c.lines.explained[j.Name] {
			findings = append(findings, j.Finding(exampleOf(j.Cause)))
		}
		if !j.Agrees && (parted == 0 || j.PartedSeconds < parted) {
			parted = j.PartedSeconds
		}
	}
	// What the drawing shows in no known pattern adds nothing to another finding.
	if c.drawing.verdict == check.Differs && (c.drawing.finding.Kind != check.FrameDependent || len(findings) == 0) {
		findings = append(findings, c.drawing.finding)
	}
	c.result.Findings = append(findings, c.result.Findings...)
	lack := c.lack()
	switch {
	case len(c.result.Findings) > 0:
		c.result.Verdict = check.Differs
	case lack == "":
		c.result.Verdict = check.Same
	default:
		c.result.Remarks = slices.Insert(c.result.Remarks, 0, lack)
	}
	if c.result.Verdict != check.Same {
		c.result.Found = c.offers()
	}
	c.addRemarks(lack)
	return Outcome{
		Result: c.result, Lanes: c.inMachineOrder(c.asGiven), Parted: parted, Fix: c.lines.fix,
		Recording: Recording{
			Seconds: c.plan.Length.Seconds(), Seed: c.slowest().Setup.Seed, Streams: !c.plan.Setup.OneStream,
			Inputs: c.plan.Inputs,
		},
	}
}

func (c *checker) notePlayed() {
	played := &c.result.Played
	played.Seconds = c.plan.Length.Seconds()
	for _, name := range c.plan.Machines.Lanes() {
		played.Machines = append(played.Machines, c.plan.machineName(name))
	}
	played.Pressed = pressed(cutInputs(c.plan.Inputs, played.Seconds))
	played.Changed = append(played.Changed, c.changedByInput()...)
}

// lack says what keeps a play with no findings from proving that the game is the same on every
// machine, and what to try next. It is empty if nothing does.
func (c *checker) lack() string {
	var agreed, still, doubted []string
	for _, j := range c.watches {
		switch {
		case !j.Agrees && !c.lines.explained[j.Name]:
			doubted = append(doubted, j.Name)
		case j.Moved && len(j.Values) == len(c.lanes):
			agreed = append(agreed, j.Name)
		default:
			still = append(still, j.Name)
		}
	}
	// Whoever has named the numbers that matter, and seen them all move, knows that the game was in play.
	watchedInPlay := len(agreed) > 0 && len(still) == 0
	waits := c.idle.controls.listens() && c.idle.controls.ReadsInput && len(c.result.Played.Changed) == 0
	switch leaver := first(c.lanes, (*Lane).left); {
	case !c.machinesDiffer():
		return "All lanes have the same machine, so there is nothing to compare. Give them different ones, as in 'a.hz=30&b.hz=144'."
	case leaver != nil:
		return "The game " + leaver.leaving() + ", so that lane ends there. Play for less time, or give input that stays in the game."
	case len(doubted) > 0:
		return "The lanes disagree on " + strings.Join(doubted, ", ") + ", but the frame rate is not shown to be the cause. Watch a number that luck and near misses do not decide."
	case waits && !watchedInPlay:
		return c.whyInputChangedNothing()
	case len(agreed) > 0, c.drawing.verdict == check.Same:
		return ""
	case c.drawing.remark != "":
		return c.drawing.remark
	}
	return "The game never draws, or nothing in its picture moves. If it waits for a key or a click, give it one."
}

func (c *checker) whyInputChangedNothing() string {
	const next = " Give the input that starts it, or watch the numbers that matter."
	switch c.result.Played.Input {
	case check.GivenInput:
		return "The input changed nothing, so the game may still be on its title screen." + next
	case check.SelfPlay:
		return "The game listens for input, but none of the usual keys and clicks changed anything, so it may still be on its title screen." + next
	}
	return "The game listens for input and was given none, so it may still be on its title screen." + next
}

// finding returns a finding of a kind, with its mistake and its example.
func finding(kind, seen string) check.Finding {
	return check.NewFinding(kind, strings.TrimSpace(seen+" "+check.WordsOf(kind).Mistake), exampleOf(kind))
}

// exampleOf returns the link of the example that teaches a kind of finding.
func exampleOf(kind string) string {
	for _, e := range example.All() {
		if e.Name == check.WordsOf(kind).Example {
			return e.Link
		}
	}
	return ""
}

func fps(l *Lane) string { return number.Fixed(l.rate, 0) + " fps" }
