package judge

import (
	"math"
	"slices"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// Cures that two findings share.
const (
	measureTime   = "Measure the time since the last frame, and step by that or save it up for equal steps."
	keepRemainder = "Take only the time that was stepped off what is owed, and keep the rest for the next frame."
	oneUnit       = "Divide the timestamp's ms by 1000 once, and keep everything else in seconds."
)

// grain is the error in a reading of Date.now, twice over.
const grain = 0.002

// judgeGrowth finds a loop that measures from its first frame, and not from the one before.
// Ten frames then step 55 frames' time, and five step 15.
func (j *loopJudge) judgeGrowth() bool {
	five, ten := j.displays[2].samples[5], j.displays[2].samples[10]
	if j.Verdict != check.Differs || j.Speed < 3 || ten.game < float64(3*ten.wall) || ten.game < float64(2.9*five.game) {
		return false
	}
	j.find(GainsTime,
		"Each frame steps more than the one before: at 144 Hz it had stepped "+ms(five.game)+" after "+ms(five.wall)+
			", and "+ms(ten.game)+" after "+ms(ten.wall)+".",
		"Measure from the frame before, by noting each frame's time, as in last = now.", j.beside("hz=60"))
	return true
}

// judgeCrawl finds a loop whose frames each add less than any step or clamp that could be meant.
func (j *loopJudge) judgeCrawl() bool {
	const least = 0.0006 // s; a clamp of half a second, taken for ms, is under it
	slow, fast := j.displays[0], j.displays[2]
	perFrame := fast.last().game / float64(len(fast.samples))
	if perFrame > least || fast.last().game <= float64(2*slow.last().game) {
		return false
	}
	j.find(WrongUnit, "Every frame adds only about "+ms(perFrame)+", however long it took: a limit in seconds is applied to a time in ms.",
		oneUnit, j.beside("hz=60"))
	return true
}

// judgeLock finds a loop whose speed follows the display's rate. Nothing else can be said of one.
func (j *loopJudge) judgeLock() bool {
	perFrame := j.displays[1].pace().speed() / displays[1]
	for i, t := range j.displays {
		if perFrame == 0 || !near(t.pace().speed()/displays[i], perFrame, 0.03) {
			return false
		}
	}
	// Steps shorter than any of those frames look the same if it takes one at most. Shorter frames tell.
	if perFrame < 1.03/displays[2] && j.play(newPage, repeated(frame{length: perFrame / 4}, 40)).pace().speed() < 2 {
		return false
	}
	j.Watches[0].Cause = check.PerFrame
	j.find(FrameLocked,
		"Every frame steps "+ms(perFrame)+", however long it took: "+number.Percent(j.displays[0].pace().speed())+
			" speed at 30 Hz, and "+number.Percent(j.displays[2].pace().speed())+" at 144 Hz.",
		measureTime, "scene=race&loop=code&"+threeDisplays)
	return true
}

// judgeUnit finds how much the loop passes for a second, so that its other faults can be seen past that.
func (j *loopJudge) judgeUnit() {
	speed := 0.0
	steadySpeed := true
	for _, t := range j.usual() {
		speed = max(speed, t.pace().speed())
		steadySpeed = steadySpeed && near(t.pace().speed(), j.Speed, 0.02)
	}
	mistake := ""
	switch {
	case speed > 200:
		j.scale, mistake = 1000, "it takes ms for seconds"
	case speed > 0 && speed < 1.0/200:
		j.scale, mistake = 0.001, "it divides by 1000 once too often"
	case steadySpeed && near(speed, 60, 0.05):
		j.scale, mistake = speed, "it counts in frames of a 60 Hz display"
	case steadySpeed && speed > 0 && !near(speed, 1, 0.1):
		j.scale = speed // a time scale, which may be meant
	}
	if mistake != "" {
		j.find(WrongUnit, "One second of frames steps the game by "+script.Figure(speed)+" s: "+mistake+".", oneUnit, j.beside("hz=60"))
	}
	for _, t := range j.usual() {
		t.rescale(j.scale)
	}
}

// judgeSlowFrames finds a loop that cannot take two steps where one frame has lasted for two.
func (j *loopJudge) judgeSlowFrames() *script.Fault {
	if j.Step == 0 {
		return nil
	}
	const count = 40
	length := max(float64(2.5*j.Step), 0.01)
	slow := j.play(newPage, repeated(frame{length, true}, count))
	if slow.fault != nil || slow.mostSteps() > 1 {
		return slow.fault
	}
	// Only timers fire between the frames of an idle machine.
	if idle := j.play(newPage, repeated(frame{length, false}, count)); idle.mostSteps() > 1 {
		return j.judgeTimer()
	}
	// A loop with long steps may be held to one by its clamp. Then it keeps no backlog.
	const slowestUsual = 1.0 / 15
	if j.Step > slowestUsual {
		after := j.play(newPage, slices.Concat(repeated(frame{length, true}, count), repeated(frame{length: j.Step / 4}, 16)))
		if len(after.samples) <= count || after.last().game-after.samples[count].game < float64(6*j.Step) {
			return after.fault
		}
	}
	j.find(OneStepAFrame,
		"In frames of "+ms(length)+" it took one step of "+ms(j.Step)+" each, and ran at "+number.Percent(slow.pace().speed())+" speed.",
		"Step in a while loop, not an if, so that a long frame takes as many steps as are due.", j.beside("hz="+rate(length)))
	return nil
}

// judgeTimer finds a loop that takes one step whenever its timer fires, however late that is.
func (j *loopJudge) judgeTimer() *script.Fault {
	hitch := max(float64(3*j.Step), 0.03)
	calm := repeated(frame{length: hitch / 3}, 9)
	t := j.play(newPage, slices.Repeat(append(calm, frame{hitch, true}), 12))
	if t.fault != nil || t.pace().speed() > float64(0.92*j.displays[2].pace().speed()) {
		return t.fault
	}
	j.find(FrameLocked,
		"Each tick of its timer steps "+ms(j.Step)+", however late it comes: with a hitch of "+ms(hitch)+
			" now and then, it ran at "+number.Percent(t.pace().speed())+" speed.",
		measureTime, j.beside("load="+number.Short(min(float64(hitch*1000), 1000), 0)))
	return nil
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
	timed := near(fast.pace().speed(), j.displays[2].pace().speed(), 0.01) && j.Has(FrameLocked)
	lost := worst.wall - worst.game
	if timed || math.Abs(lost) < max(float64(0.025*worst.wall), frameOf+grain) {
		return nil
	}
	evidence := where + " it stepped " + secs(worst.game) + " in " + secs(worst.wall) + ", which is " + number.Percent(worst.speed()) + " speed."
	if lost > 0 {
		j.find(LostRemainder, evidence, keepRemainder, j.beside(machine))
	} else {
		j.find(GainsTime, evidence, "Step only by time that has passed: do not round a short frame up.", j.beside(machine))
	}
	return nil
}

// judgeStall finds a loop that plays all of a long stall, at once or little by little.
func (j *loopJudge) judgeStall() *script.Fault {
	const stall, before = 20, 30
	after := steady(100, 3)
	t := j.play(newPage, slices.Concat(repeated(frame{length: 1.0 / 60}, before), []frame{{stall, true}}, after))
	evidence := ""
	switch {
	case t.fault != nil && t.fault.Kind == script.Endless && len(t.samples) > before:
		evidence = "it went past the limit on work in one frame."
	case t.fault != nil || j.cancelled:
		return t.fault
	default:
		played := t.last().game - t.samples[before].game - (t.last().wall - t.samples[before+1].wall)
		lastSecond := paceOf(t.samples[len(t.samples)-len(after)/3:])
		usual := max(j.displays[2].pace().speed(), 1)
		j.CatchUp = played
		if played > stall/2 {
			evidence = "it stepped " + number.Figure(min(played, stall)) + " s to catch up."
		} else if lastSecond.game > float64(1.15*usual*lastSecond.wall)+j.Step {
			evidence = "it was still catching up 3 s later, at " + number.Percent(lastSecond.speed()) + " speed."
		}
	}
	if evidence != "" {
		j.find(NoClamp, "After a stall of 20 s, as in a hidden tab, "+evidence,
			"Limit the time that one frame may add, as in Math.min(elapsed, 0.25).", j.beside("spike=3000&every=5"))
	}
	return nil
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
	if ahead < max(float64(1.5*j.Step), 0.025) && early.game-early.wall < j.Step+0.04 {
		return nil
	}
	j.find(FirstFrame,
		"In a page that had been open for 5 s, its first half second stepped "+script.Figure(old.last().game)+" s.",
		"Take the start from the first frame's own timestamp, as in last ??= now.", j.beside("a.age=5000"))
	return nil
}

// judgeDelay finds a loop whose game time follows the frame before, and not its own.
func (j *loopJudge) judgeDelay() {
	own, before := j.uneven.lagSpread(0), j.uneven.lagSpread(1)
	if before > j.Step+grain || own < before+0.008 {
		return
	}
	j.find(StaleDT,
		"On frames of 8 to 30 ms, each step fitted the frame before: what is shown wavers by "+ms(own-before)+".",
		"Measure the frame's time first, and then step by it.", j.beside("vsync=off&load=8&jitter=80"))
}

// judgeBlend finds a blend that does not show the moment which the frame is for.
func (j *loopJudge) judgeBlend() *script.Fault {
	if !slices.ContainsFunc(j.uneven.samples, func(s sample) bool { return s.blended && s.blend != 1 }) {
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
		j.Blends = j.Step > 0 && len(drawn) > 0
		return t.fault
	}
	j.find(WrongBlend, evidence, "Draw with the time left over divided by the step, which runs from 0 to 1.",
		"scene=scroll&a.loop=code&b.loop=fixed&b.draw=interpolate&b.rate="+rate(max(j.Step, 0.001))+"&hz=144")
	return t.fault
}

// blendRange allows from -0.5, for steps that are rounded to the nearest, to 2, for extrapolation.
func blendRange(drawn []sample, fixed bool) string {
	low, high := 0.0, 1.0
	if fixed {
		low, high = -0.5, 2
	}
	for _, s := range drawn {
		if !(s.blend > low-0.1 && s.blend < high+0.1) {
			return "It drew with a blend of " + script.Figure(s.blend) + "."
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
		if stepped > 0 && j.Has(LostRemainder) {
			continue // the jump is that fault's
		}
		moved := stepped + float64((b.blend-a.blend)*j.Step)
		if math.Abs(moved-passed) > float64(0.25*passed)+grain*0.55 {
			wrong++
			example = "While " + ms(passed) + " passed, its blend went from " + script.Figure(a.blend) + " to " +
				script.Figure(b.blend) + ", and the picture moved by " + ms(moved) + "."
		}
	}
	if wrong <= len(drawn)/10 {
		return ""
	}
	return example
}
