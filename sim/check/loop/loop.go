// Package loop finds the timing faults of a reader's game loop. It plays the code on chosen
// frames and looks at what it does. It reads the text only for keys to try.
package loop

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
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
	expectedFrames = 3200
)

// displays are the rates of lanes a, b and c.
var displays = [...]float64{30, 60, 144}

// Result is the check of a loop, with what it learned on the way.
type Result struct {
	check.Result
	Step   float64 // the seconds in each step, or 0 if they vary
	Blends bool    // it draws with a blend that follows the time left over
	Speed  float64 // game seconds for each wall second, on a fast machine
	// CatchUp is the seconds that it plays of a long stall.
	CatchUp float64
	// InSeconds says that it passes seconds, or says that it passes ms, so that a lane's scene runs at its Speed.
	InSeconds bool
}

// LooseClamp is the most seconds of a stall that a loop can play without a remark.
const LooseClamp = 1.5

type loopJudge struct {
	Result
	engine  script.Engine
	code    string
	options check.Options

	played    int
	cancelled bool
	ownUpdate bool
	scale     float64 // what the loop passes to update for one second
	// together is how many steps it always takes at once.
	together int
	// opener is the input that starts a loop which waits for some. Every trial begins with it.
	opener []script.Event
	// doubt says why the loop cannot be judged, and what to change.
	doubt string

	displays [len(displays)]*trial
	uneven   *trial
}

// Check checks a loop. An error means that it could not be run, and is no fault of its own.
func Check(engine script.Engine, code string, o check.Options) (Result, error) {
	j := &loopJudge{engine: engine, code: code, options: o, scale: 1}
	j.Result = Result{Result: check.NewResult(check.Unknown), InSeconds: true}
	fault := j.judge(max(o.Seconds, loopSeconds))
	switch {
	case j.cancelled:
		return Result{}, check.ErrCancelled
	case fault != nil && fault.Kind == script.Unavailable:
		return Result{}, errors.New(fault.Message)
	case len(j.Findings) > 0:
		j.Verdict = check.Differs
	case fault == nil && j.doubt == "":
		j.Verdict = check.Same
	}
	if fault != nil {
		j.Findings = append(j.Findings, j.faultFinding(fault))
	}
	if j.doubt != "" {
		j.Watches, j.Remarks = []check.Watch{}, slices.Insert(j.Remarks, 0, j.doubt)
	}
	return j.Result, nil
}

// faultFinding words what has stopped the loop. One that takes no steps may never have been started.
func (j *loopJudge) faultFinding(fault *script.Fault) check.Finding {
	f := check.FaultFinding(fault, j.link("loop=code&"+check.ThreeDisplays))
	switch first := j.displays[0]; {
	case fault.Kind != script.Idle || !strings.Contains(fault.Message, "never calls"):
	case len(first.samples) == 0:
		f.Evidence = "Nothing starts the loop: the code ends without asking for a frame or a timer, and never calls update."
		f.Cure = "Add a line that starts it. If it takes callbacks, hand it update and draw."
	default:
		f.Cure = "Call update(dt) by that name where the game steps, even inside a method or a function of another name."
	}
	return f
}

func (j *loopJudge) tick() bool {
	j.played++
	if progress := j.options.Progress; progress != nil && !progress(min(float64(j.played)/expectedFrames, 0.99)) {
		j.cancelled = true
	}
	return !j.cancelled
}

// judge makes every trial, unless one stops the code.
func (j *loopJudge) judge(seconds float64) *script.Fault {
	fault := j.playUsual(seconds)
	if j.waitsForInput(fault) {
		if !j.findOpener() {
			return nil
		}
		fault = j.playUsual(seconds)
	}
	if fault != nil || j.cancelled {
		return fault
	}
	j.Played.Seconds = seconds
	j.Played.Machines = []string{"30 Hz", "60 Hz", "144 Hz", "uneven frames"}
	if !slices.ContainsFunc(j.usual(), (*trial).stepped) {
		return j.judgeStill()
	}
	j.compareDisplays()
	// After any of these, nothing else can be said of the loop.
	for _, settles := range []func() bool{j.judgeArgument, j.judgeGrowth, j.judgeChains, j.judgeCrawl, j.judgeLock} {
		if settles() || j.cancelled {
			return nil
		}
	}
	j.judgeUnit()
	j.findStep()
	for _, judge := range []func() *script.Fault{
		j.judgeSlowFrames, j.judgeFastFrames, j.judgeTroubles, j.judgeStart, j.judgeBlend, j.judgeInput,
	} {
		if fault := judge(); fault != nil || j.cancelled {
			return fault
		}
	}
	j.judgeDelay()
	j.judgeSpeeds()
	j.judgeExpected()
	j.remark()
	return nil
}

// playUsual plays the three displays and uneven frames.
func (j *loopJudge) playUsual(seconds float64) *script.Fault {
	for i, hz := range displays {
		j.displays[i] = j.play(newPage, steady(hz, seconds))
		if fault := j.displays[i].fault; fault != nil {
			return fault
		}
	}
	j.uneven = j.play(newPage, unevenFrames())
	return j.uneven.fault
}

func unevenFrames() []frame { return uneven(0.008, 0.030, 300) }

func (t *trial) stepped() bool { return t.longest > 0 }

func (j *loopJudge) usual() []*trial { return append(j.displays[:], j.uneven) }

// find adds a finding, with the settings that show it.
func (j *loopJudge) find(kind, evidence, query string) {
	j.Findings = append(j.Findings, check.NewFinding(kind, evidence, j.link(query)))
}

// findWithCure is find for a fault whose cause calls for another cure than its kind's, or for none.
func (j *loopJudge) findWithCure(kind, evidence, cure, query string) {
	j.find(kind, evidence, query)
	j.Findings[len(j.Findings)-1].Cure = cure
}

func (j *loopJudge) say(remark string) { j.Remarks = append(j.Remarks, remark) }

func (j *loopJudge) link(query string) string {
	q, _ := link.ParseQuery(query) // ours, and short
	e, _ := script.Catalog(j.engine).Build(q.And(link.LoopCode.Name, j.code))
	return e.String()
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

// compareDisplays notes whether the game goes at one speed on all displays.
func (j *loopJudge) compareDisplays() {
	watch := check.Watch{Name: "gameSeconds", Values: map[string]float64{}, Agrees: true}
	j.Speed = j.displays[2].pace().speed()
	for i, t := range j.displays {
		if game := t.last().game; !math.IsInf(game, 0) {
			watch.Values["abc"[i:i+1]] = game
		}
		watch.Agrees = watch.Agrees && near(t.pace().speed(), j.Speed, 0.05)
	}
	j.Watches = append(j.Watches, watch)
}

// near reports whether x is within a share of y.
func near(x, y, share float64) bool { return math.Abs(x-y) <= float64(share*math.Abs(y)) }

// findStep notes the length of a step, if all are equal. Steps that always come together count as one.
func (j *loopJudge) findStep() {
	if j.equalSteps() {
		j.Step = float64(j.longestStep() * float64(j.together))
	}
}

// equalSteps reports whether all steps have had one length.
func (j *loopJudge) equalSteps() bool {
	return !slices.ContainsFunc(j.usual(), func(t *trial) bool {
		return t.stepped() && !(near(t.shortest, t.longest, 1e-6) && near(t.longest, j.longestStep(), 1e-6))
	})
}

func (j *loopJudge) longestStep() (longest float64) {
	for _, t := range j.usual() {
		longest = max(longest, t.longest)
	}
	return longest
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
		j.find(check.LostRemainder, "At 30, 60 and 144 fps it never stepped, and at 10 fps it did.", j.beside("hz=60"))
		return nil
	}
	j.find(check.WrongUnit, "Its first step came after "+secs(t.samples[second].wall)+": it counts seconds towards a step that is in ms.", j.beside("hz=60"))
	return nil
}

// judgeSpeeds finds displays on which the game goes at different speeds, if no other fault explains that.
func (j *loopJudge) judgeSpeeds() {
	if j.Watches[0].Agrees || len(j.Findings) > 0 {
		return
	}
	slow, fast := j.displays[0], j.displays[2]
	evidence := "It runs at " + number.Percent(slow.pace().speed()) + " speed at 30 Hz, and " + number.Percent(fast.pace().speed()) + " at 144 Hz."
	const query = "scene=race&loop=code&" + check.ThreeDisplays
	if slow.pace().speed() > fast.pace().speed() || !near(fast.pace().speed(), 1, 0.05) {
		j.find(check.FrameDependent, evidence, query)
		return
	}
	j.findWithCure(check.Capped, evidence+" A frame adds no more than "+ms(slow.pace().speed()/displays[0])+".",
		"Let one frame add more time, as in Math.min(elapsed, 0.25).", query)
}

// judgeExpected finds a call of expect that has not got its value.
func (j *loopJudge) judgeExpected() {
	for _, x := range j.displays[1].habits.Expected {
		var values []float64
		for _, t := range j.displays {
			value := math.NaN()
			if i := slices.IndexFunc(t.watches, func(w script.Watch) bool { return w.Name == x.Name }); i >= 0 {
				value = t.watches[i].Last
			}
			values = append(values, value)
		}
		if missed := check.Missed(x, values, j.Played.Machines); missed != "" {
			j.find(check.NotAsExpected, missed, "loop=code&"+check.ThreeDisplays)
		}
	}
}

// remark says what is worth knowing of a loop with no findings.
func (j *loopJudge) remark() {
	if len(j.Findings) > 0 {
		return
	}
	if j.Step == 0 {
		j.say("Its steps are as long as the frames make them, so its results depend on the machine.")
	}
	if !near(j.Speed, 1, 0.02) {
		j.say("It runs at " + number.Percent(j.Speed) + " speed on a fast machine.")
	}
	if j.CatchUp > LooseClamp+j.Step {
		j.say("After a long stall it plays " + secs(j.CatchUp) + " at once: is its clamp too loose?")
	}
}

func ms(seconds float64) string { return number.Amount(float64(seconds*1000)) + " ms" }

func secs(seconds float64) string { return number.Short(seconds, 2) + " s" }
