package scene

import (
	"math"
	"slices"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// trouble is some time in which a scene gets no frames.
type trouble struct {
	name          string
	start, length time.Duration
	hidden        bool
}

// The two differ in their times, so that a value which swings cannot be at the same point of its swing after both.
var (
	stall     = trouble{"a stall", time.Second, 2 * time.Second, false}
	hiddenTab = trouble{"a hidden tab", 2200 * time.Millisecond, 3300 * time.Millisecond, true}
)

// troubleSeconds is the least length of a play with a trouble in it.
const troubleSeconds = 10

// judgeTroubles plays a stall and a hidden tab, as a loop with a clamp does: the steps go on as they
// were, and only the wall clock jumps. It judges the watches that have passed so far.
func (c *checker) judgeTroubles(slowest schedule, judgements []judgement) {
	judgements = slices.DeleteFunc(slices.Clone(judgements), func(j judgement) bool { return !j.Agrees })
	if len(judgements) == 0 {
		return
	}
	length := duration(min(max(c.seconds, troubleSeconds), 6*troubleSeconds))
	step := min(max(slowest.usualStep(), time.Second/120), time.Second/10)
	calm := c.play(regular(step, length))
	if calm.fault != nil {
		return // the scene cannot run for that long
	}
	stalled, hidden := c.play(stall.in(calm.schedule)), c.play(hiddenTab.in(calm.schedule))
	c.result.Played.Troubles = []string{check.Stall, check.HiddenTab}
	for _, fault := range []*play{stalled, hidden} {
		if fault.fault != nil {
			c.fail(fault.fault)
			return
		}
	}
	if c.judgeReturn(calm, hidden) {
		return
	}
	unclamped := c.play(stall.asOneStep(calm.schedule))
	for _, j := range judgements {
		if c.judgeTrouble(j.Name, stall, calm, stalled) || c.judgeTrouble(j.Name, hiddenTab, calm, hidden) {
			continue
		}
		if broken := c.damage(j.Name, calm, unclamped); broken != "" {
			c.say("If a stall of 2 s is played as one step, " + broken + ". Run the scene under a loop with a clamp.")
		}
	}
}

// in returns a schedule with the trouble in it. It ends at the same wall time.
func (t trouble) in(calm schedule) schedule {
	s := calm.until((calm.end() - t.length).Seconds())
	s.frames = slices.Clone(s.frames)
	first := len(s.until(t.start.Seconds()).frames)
	s.frames[first].stalled, s.frames[first].hidden = !t.hidden, t.hidden
	for i := first; i < len(s.frames); i++ {
		s.frames[i].wall += t.length
	}
	return s
}

// asOneStep returns a schedule in which the trouble is played as a loop with no clamp does.
func (t trouble) asOneStep(calm schedule) (s schedule) {
	s.frames = slices.Clone(calm.until(t.start.Seconds()).frames)
	s.add(t.length)
	s.frames[len(s.frames)-1].stalled = true
	for step := calm.usualStep(); s.end()+step <= calm.end(); {
		s.add(step)
	}
	return s
}

// judgeTrouble reports whether a jump of the wall clock alone has broken a watch, and says how.
func (c *checker) judgeTrouble(name string, t trouble, calm, troubled *play) bool {
	broken := c.damage(name, calm, troubled)
	if broken == "" {
		return false
	}
	evidence := "After " + t.name + " of " + number.Short(t.length.Seconds(), 1) + " s that the loop clamps, " + broken + ". " + check.WordsOf(check.TwoClocks).Mistake
	shown := c.experiment.Only(c.experiment.Lanes()[0])
	shown, _, _ = shown.Apply("maxdt=100&spike=2000&every=3")
	c.result.Findings = append(c.result.Findings, check.NewFinding(check.TwoClocks, evidence, shown.Standalone().String()))
	return true
}

// damage says how a watch has left the bounds that it keeps to in a calm play, or returns "".
// A value that is still spreading when the calm play ends has no bounds to leave.
func (c *checker) damage(name string, calm, troubled *play) string {
	usual, after := c.seriesOf(name, calm)[0], c.seriesOf(name, troubled)[0]
	if len(usual.Values) == 0 || len(after.Values) == 0 {
		return ""
	}
	last := after.Values[len(after.Values)-1]
	if x, expected := c.expectation(name); expected && !slices.ContainsFunc(usual.Values, func(v float64) bool { return !check.Meets(v, x) }) {
		if check.Meets(last, x) {
			return ""
		}
		return name + " ends at " + number.Amount(last) + ", where it should be " + check.Expectation(x)
	}
	if math.IsNaN(last) && !slices.ContainsFunc(usual.Values, math.IsNaN) {
		return name + " becomes NaN"
	}
	low, high := usual.Extent()
	least, most := after.Extent()
	reached := most
	if low-least > most-high {
		reached = least
	}
	const margin = 0.15
	early := usual.Until(float64(0.6 * calm.end().Seconds()))
	bounded := check.Compare(name, []check.Series{usual}, 0).Moved && spanOf(early) > float64(0.97*(high-low))
	if !bounded || max(low-least, most-high) <= float64(margin*(high-low)) || c.followsLuck(name, calm) {
		return ""
	}
	return name + " reaches " + number.Amount(reached) + ", where it otherwise keeps between " + number.Amount(low) + " and " + number.Amount(high)
}

// judgeReturn finds a scene that stays stopped when its tab is shown again.
func (c *checker) judgeReturn(calm, hidden *play) bool {
	moves := func(p *play) bool {
		return slices.ContainsFunc(p.names, func(name string) bool {
			return p.watches[name].Since(hiddenTab.start.Seconds()+0.5).Until(hidden.end().Seconds()).Changes() > 0
		})
	}
	if moves(hidden) || !moves(calm) {
		return false
	}
	// The time away may have ended the game, as a stall of that length would.
	if away := (trouble{start: hiddenTab.start, length: hiddenTab.length}); !moves(c.play(away.in(calm.schedule))) {
		return false
	}
	const seen = "After its tab was hidden and shown again, no watch changes."
	if len(c.controlsOf(hidden)) > 0 {
		c.say(seen + " The scene may be waiting for a key.")
	} else {
		c.result.Findings = append(c.result.Findings, check.NewFinding(check.NeverResumes, seen, ""))
	}
	return true
}
