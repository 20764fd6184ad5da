package judge

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

const (
	// loopSeconds is the least time on each display: enough for three steps at 1 Hz.
	loopSeconds = 4
	// newPage is an age that is too small to matter, and is not zero, which code may take for "not set".
	newPage = time.Millisecond
	// expectedFrames is about how many a check plays, for its progress.
	expectedFrames = 2400
)

// Loop is the check of a loop, with what it learned on the way.
type Loop struct {
	check.Result
	Step   float64 // the seconds in each step, or 0 if they vary
	Blends bool    // it draws with a blend that follows the time left over
	Speed  float64 // game seconds for each wall second, on a fast machine
	// CatchUp is the seconds that it plays of a long stall.
	CatchUp float64
}

// LooseClamp is the most seconds of a stall that a loop can play without a remark.
const LooseClamp = 1.5

type loopJudge struct {
	Loop
	engine   script.Engine
	code     string
	progress func(float64) bool

	played    int
	cancelled bool
	ownUpdate bool
	scale     float64 // what the loop passes to update for one second

	displays [len(displays)]*trial
	uneven   *trial
}

// CheckLoop checks a loop. An error means that it could not be run, and is no fault of its own.
func CheckLoop(engine script.Engine, code string, o Options) (Loop, error) {
	j := &loopJudge{engine: engine, code: code, progress: o.Progress, scale: 1}
	j.Result = check.NewResult(check.Unknown)
	fault := j.judge(max(o.Seconds, loopSeconds))
	switch {
	case j.cancelled:
		return Loop{}, ErrCancelled
	case fault == nil:
	case fault.Kind == script.Unavailable:
		return Loop{}, errors.New(fault.Message)
	default:
		j.Findings = append(j.Findings, faultFinding(fault, j.link("loop=code&"+threeDisplays)))
	}
	return j.Loop, nil
}

func (j *loopJudge) tick() bool {
	j.played++
	if j.progress != nil && !j.progress(min(float64(j.played)/expectedFrames, 0.99)) {
		j.cancelled = true
	}
	return !j.cancelled
}

// judge makes every trial, unless one stops the code.
func (j *loopJudge) judge(seconds float64) *script.Fault {
	for i, hz := range displays {
		j.displays[i] = j.play(newPage, steady(hz, seconds))
		if fault := j.displays[i].fault; fault != nil {
			return fault
		}
	}
	j.uneven = j.play(newPage, uneven(0.008, 0.030, 300))
	if j.uneven.fault != nil || j.cancelled {
		return j.uneven.fault
	}
	if !slices.ContainsFunc(j.usual(), func(t *trial) bool { return t.longest > 0 }) {
		return j.judgeStill()
	}
	j.compareDisplays()
	if j.judgeGrowth() || j.judgeCrawl() || j.judgeLock() {
		return nil
	}
	j.judgeUnit()
	j.findStep()
	for _, judge := range []func() *script.Fault{j.judgeSlowFrames, j.judgeFastFrames, j.judgeStall, j.judgeStart, j.judgeBlend} {
		if fault := judge(); fault != nil || j.cancelled {
			return fault
		}
	}
	j.judgeDelay()
	j.remark()
	return nil
}

func (j *loopJudge) usual() []*trial { return append(j.displays[:], j.uneven) }

// find adds a finding, with the settings that show it.
func (j *loopJudge) find(kind, evidence, cure, query string) {
	j.Findings = append(j.Findings, check.Finding{Kind: kind, Evidence: evidence, Cure: cure, Link: j.link(query)})
}

func (j *loopJudge) link(query string) string {
	return linkTo(script.Catalog(j.engine), query, link.Pair{Name: link.LoopCode.Name, Value: j.code})
}

// beside returns settings that put the loop next to a sound one of ours, in a race with a perfect ghost.
func (j *loopJudge) beside(machine string) string {
	sound := "b.loop=variable"
	if j.Step > 0 {
		sound = "b.loop=fixed&b.draw=interpolate&b.rate=" + rate(j.Step)
	}
	return "scene=race&a.loop=code&" + sound + "&b.maxdt=250&" + machine
}

// rate writes the rate of a period, within the range of a setting.
func rate(period float64) string { return number.Short(min(max(1/period, 1), 1000), 2) }

// compareDisplays gives the verdict: whether the game goes at one speed on all displays.
func (j *loopJudge) compareDisplays() {
	watch := check.Watch{Name: "gameSeconds", Values: map[string]float64{}, Agrees: true}
	j.Speed = j.displays[2].pace().speed()
	for i, t := range j.displays {
		if game := t.last().game; !math.IsInf(game, 0) {
			watch.Values["abc"[i:i+1]] = game
		}
		watch.Agrees = watch.Agrees && near(t.pace().speed(), j.Speed, 0.05)
	}
	j.Verdict = check.Same
	if !watch.Agrees {
		j.Verdict = check.Differs
	}
	j.Watches = append(j.Watches, watch)
}

// near reports whether x is within a share of y.
func near(x, y, share float64) bool { return math.Abs(x-y) <= float64(share*math.Abs(y)) }

// findStep notes the length of a step, if all are equal.
func (j *loopJudge) findStep() {
	shortest, longest := math.Inf(1), 0.0
	for _, t := range j.usual() {
		shortest, longest = min(shortest, t.shortest), max(longest, t.longest)
	}
	if near(shortest, longest, 1e-6) {
		j.Step = longest
	}
}

// judgeStill is for a loop that has taken no step. It may be waiting for 16.7 seconds, and not ms.
func (j *loopJudge) judgeStill() *script.Fault {
	const seconds = 110
	t := j.play(newPage, steady(10, seconds))
	if t.longest == 0 {
		return cmp.Or(t.fault, script.IdleFault(false, j.ownUpdate))
	}
	second := 2 + slices.IndexFunc(t.samples[2:], func(s sample) bool { return s.steps > 0 })
	if t.samples[second].wall < 1 {
		j.Step = t.longest
		j.find(LostRemainder, "At 30, 60 and 144 fps it never stepped, and at 10 fps it did.", keepRemainder, j.beside("hz=60"))
		return nil
	}
	j.find(WrongUnit, "Its first step came after "+secs(t.samples[second].wall)+": it counts seconds towards a step that is in ms.", oneUnit, j.beside("hz=60"))
	return nil
}

// remark says what is worth knowing of a loop with no findings.
func (j *loopJudge) remark() {
	if len(j.Findings) > 0 {
		return
	}
	say := func(text string) { j.Remarks = append(j.Remarks, text) }
	if j.Step == 0 {
		say("Its steps are as long as the frames make them, so its results depend on the machine.")
	}
	if !near(j.Speed, 1, 0.02) {
		say("It runs at " + number.Percent(j.Speed) + " speed on a fast machine.")
	}
	if j.CatchUp > LooseClamp+j.Step {
		say("After a long stall it plays " + secs(j.CatchUp) + " at once: is its clamp too loose?")
	}
	if slow := float64(j.displays[0].pace().speed() * j.scale); !near(slow, j.Speed, 0.05) {
		say("At 30 fps it runs at " + number.Percent(slow) + " speed: is its clamp too tight?")
	}
}
