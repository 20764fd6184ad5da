package loop

import (
	"math"
	"slices"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// grain is the error in a reading of Date.now, twice over.
const grain = 0.002

// judgeCrawl finds a loop whose frames each add less than any step or clamp that could be meant.
func (j *loopJudge) judgeCrawl() bool {
	const least = 0.0006 // s; a clamp of half a second, taken for ms, is under it
	slow, fast := j.displays[0], j.displays[2]
	perFrame := fast.last().game / float64(len(fast.samples))
	if perFrame > least || fast.last().game <= float64(2*slow.last().game) {
		return false
	}
	j.find(check.WrongUnit, "Every frame adds only about "+ms(perFrame)+", however long it took: a limit in seconds is applied to a time in ms.", j.beside("hz=60"))
	return true
}

// judgeLock finds a loop whose steps follow its frames or its timer, and not the time.
func (j *loopJudge) judgeLock() bool {
	perFrame, byFrame := j.stepsByFrame()
	if !byFrame && !j.ignoresClock() {
		return false
	}
	if habits := j.uneven.habits; habits.Bare && habits.Timed {
		j.doubt = "The loop knows the time, and calls update() with no argument, so the check cannot see how much time a step stands for. Pass it, as in update(dt)."
		return true
	}
	if j.longestStep() > 2 {
		j.rescale(1000) // no step lasts for seconds
		perFrame /= 1000
	}
	speeds := number.Percent(j.displays[0].pace().speed()) + " speed at 30 Hz, and " + number.Percent(j.displays[2].pace().speed()) + " at 144 Hz."
	const query = "scene=race&loop=code&" + check.ThreeDisplays
	switch {
	case byFrame:
		j.Watches[0].Cause = check.PerFrame
		j.find(check.FrameLocked, "Every frame steps "+ms(perFrame)+", however long it took: "+speeds, query)
	case !j.Watches[0].Agrees:
		j.find(check.FrameLocked, "It takes the same steps if the clock stands still, so it only counts its calls: "+speeds, query)
	default:
		j.findTimerLock(j.withHitches())
	}
	return true
}

// stepsByFrame reports whether each frame steps the same time on every display, and how much.
func (j *loopJudge) stepsByFrame() (perFrame float64, ok bool) {
	perFrame = j.displays[1].pace().speed() / displays[1]
	for i, t := range j.displays {
		if perFrame == 0 || !near(t.pace().speed()/displays[i], perFrame, 0.03) {
			return 0, false
		}
	}
	// Steps shorter than any of those frames look the same if it takes one at most. Shorter frames tell.
	if perFrame < 1.03/displays[2] && j.play(newPage, repeated(frame{length: perFrame / 4}, 40)).pace().speed() < 2 {
		return 0, false
	}
	return perFrame, true
}

// ignoresClock reports whether the loop takes the same steps when its clocks stand still.
func (j *loopJudge) ignoresClock() bool {
	const frames = 100
	probe := script.NewProbe(j.engine, j.code, newPage)
	probe.StopClock()
	blind := j.playIn(probe, unevenFrames()[:frames])
	return len(blind.samples) > frames && blind.stepped() && blind.last().game == j.uneven.samples[frames].game
}

// judgeSlowFrames finds a loop that cannot take two steps where one frame has lasted for two.
func (j *loopJudge) judgeSlowFrames() *script.Fault {
	if j.Step == 0 {
		return nil
	}
	const count = 40
	length := max(float64(2.5*j.Step), 0.01)
	slowFrames := repeated(frame{length: length, busy: true}, count)
	slow := j.play(newPage, slowFrames)
	if slow.fault != nil || slow.mostSteps() > j.together {
		return slow.fault
	}
	// Only timers fire between the frames of an idle machine.
	if idle := j.play(newPage, repeated(frame{length: length}, count)); idle.mostSteps() > j.together {
		t := j.withHitches()
		if t.fault == nil && t.pace().speed() < float64(0.92*j.displays[2].pace().speed()) {
			j.findTimerLock(t)
		}
		return t.fault
	}
	// Four steps are due in these short frames. A loop that has kept what it owes takes more.
	after := j.play(newPage, slices.Concat(slowFrames, repeated(frame{length: j.Step / 4}, 16)))
	if len(after.samples) <= count {
		return after.fault
	}
	keepsBacklog := after.last().game-after.samples[count].game >= float64(6*j.Step)
	evidence := "In frames of " + ms(length) + " it took one step of " + ms(j.Step) + " each, and ran at " + number.Percent(slow.pace().speed()) + " speed."
	// A usual clamp holds a loop with longer steps than this to one a frame.
	const slowestUsual = 1.0 / 15
	switch {
	case keepsBacklog:
		j.find(check.OneStepAFrame, evidence, j.beside("hz="+rate(length)))
	case j.Step <= slowestUsual:
		j.find(check.Capped, evidence+" It never makes up the rest.", j.beside("hz="+rate(length)))
	}
	return nil
}

// hitch is the length of a frame that holds up a loop's timer for a few ticks.
func (j *loopJudge) hitch() float64 { return max(float64(3*j.longestStep()), 0.03) }

// withHitches plays calm frames with a hitch now and then.
func (j *loopJudge) withHitches() *trial {
	calm := repeated(frame{length: j.hitch() / 3}, 9)
	return j.play(newPage, slices.Repeat(append(calm, frame{length: j.hitch(), busy: true}), 12))
}

// findTimerLock accuses a loop that takes one step whenever its timer fires, however late that is.
func (j *loopJudge) findTimerLock(hitched *trial) {
	j.find(check.FrameLocked,
		"Each tick of its timer steps "+ms(j.longestStep())+", however late it comes: with a hitch of "+ms(j.hitch())+
			" now and then, it ran at "+number.Percent(hitched.pace().speed())+" speed.",
		j.beside("load="+number.Short(min(float64(j.hitch()*1000), 1000), 0)))
}

// judgeFastFrames finds time that is lost or made up in frames too short for any clamp.
func (j *loopJudge) judgeFastFrames() *script.Fault {
	frameOf, count := 0.016, 300
	if j.Step > 0 {
		frameOf = min(j.Step, 0.022)
		count = min(max(count, int(min(40*j.Step/frameOf, 2000))), 2000)
	}
	fast := j.play(newPage, uneven(float64(0.35*frameOf), float64(0.9*frameOf), count))
	if fast.fault != nil {
		return fast.fault
	}
	where, machine := "On uneven frames of about "+ms(float64(0.6*frameOf)), "vsync=off&load="+number.Short(float64(350*frameOf), 2)+"&jitter="+number.Short(float64(550*frameOf), 2)
	worst := fast.pace()
	if steadyPace := j.displays[2].pace(); (j.Step == 0 || j.Step > 1/displays[2]) && math.Abs(steadyPace.speed()-1) > math.Abs(worst.speed()-1) {
		where, machine, worst = "At 144 Hz", "hz=144", steadyPace
	}
	// A timer of whole ms is a little off, on every machine alike.
	timed := near(fast.pace().speed(), j.displays[2].pace().speed(), 0.01) && j.Has(check.FrameLocked)
	lost := worst.wall - worst.game
	if timed || math.Abs(lost) < max(float64(0.025*worst.wall), frameOf+grain) {
		return nil
	}
	evidence := where + " it stepped " + secs(worst.game) + " in " + secs(worst.wall) + ", which is " + number.Percent(worst.speed()) + " speed."
	switch {
	case lost < 0:
		j.findWithCure(check.GainsTime, evidence, j.cureForGain(fast), j.beside(machine))
	case j.Step == 0 && j.stepsWholeMs(fast):
		j.findWithCure(check.LostRemainder, evidence, "Step by the time as it is, and do not round it to whole ms.", j.beside(machine))
	default:
		j.find(check.LostRemainder, evidence, j.beside(machine))
	}
	return nil
}

// cureForGain tells from its steps in short frames why a loop gains time, or returns "".
func (j *loopJudge) cureForGain(fast *trial) string {
	all := fast.settled()
	steps := stepping(all)
	least := len(slices.DeleteFunc(slices.Clone(steps), func(s sample) bool { return !near(s.lastStep, fast.shortest, 1e-6) }))
	switch everyFrame := len(steps) == len(all); {
	case j.Step == 0 && !everyFrame && least < len(steps)/2:
		return "The time left over counts twice: it is in this step, and is kept for the next too. Step by the time since the last step, or keep nothing."
	case j.Step == 0 && j.stepsWholeMs(fast), everyFrame && least > len(steps)/10:
		return "Step only by time that has passed: do not round a short frame up."
	}
	return ""
}

func (j *loopJudge) stepsWholeMs(t *trial) bool {
	return !slices.ContainsFunc(t.settled(), func(s sample) bool {
		inMs := float64(s.lastStep * 1000)
		return math.Abs(inMs-math.Round(inMs)) > 1e-6
	})
}

// judgeStart finds a loop that counts its first frame from when the page opened, or from 1970.
func (j *loopJudge) judgeStart() *script.Fault {
	const age, frames = 5 * time.Second, 30
	old := j.play(age, steady(displays[1], frames/displays[1]))
	if old.fault != nil || j.cancelled {
		return old.fault
	}
	young := j.displays[1].samples[frames]
	ahead := old.last().game - young.game
	// Date.now is large in a page of any age, so there the first frames are simply too long.
	early := j.displays[1].samples[1]
	ahead = max(ahead, early.game-early.wall-j.Step)
	// A frame or two at the start is less than anybody sees.
	const harmless = 0.06
	if ahead < max(float64(1.5*j.Step), harmless) {
		if ahead >= max(float64(1.5*j.Step), 0.025) {
			j.say("Its first frame steps " + ms(ahead) + " too many, since it counts from before the loop began. Its clamp keeps that small.")
		}
		return nil
	}
	j.find(check.FirstFrame,
		"In a page that had been open for 5 s, its first half second stepped "+number.Amount(old.last().game)+" s.", j.beside("a.age=5000"))
	return nil
}

// judgeDelay finds a loop whose game time follows the frame before, and not its own.
func (j *loopJudge) judgeDelay() {
	own, before := j.uneven.lagSpread(0), j.uneven.lagSpread(1)
	if before > j.Step+grain || own < before+0.008 {
		return
	}
	j.find(check.StaleDT,
		"On frames of 8 to 30 ms, each step fitted the frame before: what is shown wavers by "+ms(own-before)+".", j.beside("vsync=off&load=8&jitter=80"))
}

// judgeBlend finds a blend that does not show the moment which the frame is for.
func (j *loopJudge) judgeBlend() *script.Fault {
	if !slices.ContainsFunc(j.uneven.samples, func(s sample) bool { return s.blended && s.blend != 1 }) {
		return nil
	}
	if j.drawsWithTime() {
		j.say("It hands draw a time, and not a blend from 0 to 1, so no blend was checked.")
		return nil
	}
	t, length := j.uneven, 0.0
	if j.Step > 0 {
		length = min(float64(0.37*j.Step), 0.03)
		t = j.play(newPage, repeated(frame{length: length}, max(100, int(min(4*j.Step/length, 1000)))))
	}
	drawn := slices.DeleteFunc(slices.Clone(t.settled()), func(s sample) bool { return !s.blended })
	evidence := blendRange(drawn, j.Step > 0)
	if evidence == "" && j.Step > 0 {
		evidence = j.blendCourse(drawn)
	}
	if evidence == "" {
		j.Blends = j.Step > 0 && blendSpread(drawn) > 0.5
		return t.fault
	}
	j.find(check.WrongBlend, evidence,
		"scene=scroll&a.loop=code&b.loop=fixed&b.draw=interpolate&b.rate="+rate(max(j.Step, 0.001))+"&hz=144")
	return t.fault
}

// drawsWithTime reports whether draw is given the length of the frame, or a time that only grows.
func (j *loopJudge) drawsWithTime() bool {
	drawn := slices.DeleteFunc(slices.Clone(j.uneven.settled()), func(s sample) bool { return !s.blended })
	grows, isLength := len(drawn) > 10, len(drawn) > 10
	for i := 1; i < len(drawn); i++ {
		passed, given := drawn[i].drawnAt-drawn[i-1].drawnAt, drawn[i].blend
		grows = grows && given > drawn[i-1].blend
		isLength = isLength && (math.Abs(given-passed) < grain/2 || math.Abs(given/1000-passed) < grain/2)
	}
	return grows || isLength
}

func blendSpread(drawn []sample) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range drawn {
		low, high = min(low, s.blend), max(high, s.blend)
	}
	return high - low
}

// blendRange allows from -0.5, for steps that are rounded to the nearest, to 2, for extrapolation.
func blendRange(drawn []sample, fixed bool) string {
	low, high := 0.0, 1.0
	if fixed {
		low, high = -0.5, 2
	}
	for _, s := range drawn {
		if !(s.blend > low-0.1 && s.blend < high+0.1) {
			return "It drew with a blend of " + number.Amount(s.blend) + "."
		}
	}
	return ""
}

// blendCourse compares how far the picture moves between two draws with how far time has.
func (j *loopJudge) blendCourse(drawn []sample) string {
	wrong, example := 0, ""
	for i := 1; i < len(drawn); i++ {
		a, b := drawn[i-1], drawn[i]
		stepped, passed := b.gameAtDraw-a.gameAtDraw, b.drawnAt-a.drawnAt
		if stepped > 0 && j.Has(check.LostRemainder) {
			continue // the jump is that fault's
		}
		moved := stepped + float64((b.blend-a.blend)*j.Step)
		if math.Abs(moved-passed) > float64(0.25*passed)+grain*0.55 {
			wrong++
			example = "While " + ms(passed) + " passed, its blend went from " + number.Amount(a.blend) + " to " +
				number.Amount(b.blend) + ", and the picture moved by " + ms(moved) + "."
		}
	}
	if wrong <= len(drawn)/10 {
		return ""
	}
	return example
}
