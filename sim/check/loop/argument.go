package loop

import (
	"slices"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

// This file finds out what a loop means by the number that it hands to update.

// judgeArgument finds a loop that hands update the time, and not the length of a step.
func (j *loopJudge) judgeArgument() bool {
	if !risesWithTime(j.displays[0]) || !risesWithTime(j.displays[2]) {
		return false
	}
	// The time since the first frame is also what a loop passes that forgets "last = now". That is judgeGrowth's.
	const age = 5 * time.Second
	young, old := stepping(j.displays[1].samples), stepping(j.play(age, steady(displays[1], 0.5)).samples)
	isTimestamp := len(young) > 1 && len(old) > 1 && (old[1].lastStep > young[1].lastStep+1 || young[1].lastStep > 1e6)
	inEachFrame := len(stepping(j.displays[2].settled())) == len(j.displays[2].settled()) && j.displays[0].mostSteps() == 1
	if inEachFrame && !isTimestamp {
		return false
	}
	j.doubt = "The number that update is given grows without end, so it is a time, and not the length of a step. Pass the length, as in update(dt)."
	if j.ownUpdate && isTimestamp {
		j.doubt += " If your update is the frame's callback itself, give it another name first."
	}
	return true
}

// risesWithTime reports whether each step is given more than the one before, by the seconds or the ms that have passed.
func risesWithTime(t *trial) bool {
	steps := stepping(t.settled())
	for i := 1; i < len(steps); i++ {
		if steps[i].lastStep <= steps[i-1].lastStep {
			return false
		}
	}
	if len(steps) < 3 {
		return false
	}
	first, last := steps[0], steps[len(steps)-1]
	perSecond := (last.lastStep - first.lastStep) / (last.wall - first.wall)
	return near(perSecond, 1, 0.2) || near(perSecond, 1000, 0.2)
}

// judgeGrowth finds a loop that measures from its first frame, and not from the one before.
// Ten frames then step 55 frames' time, and five step 15.
func (j *loopJudge) judgeGrowth() bool {
	five, ten := j.displays[2].samples[5], j.displays[2].samples[10]
	// Later it races, or stands still if it skips what looks like a long frame.
	racesOrStops := !j.Watches[0].Agrees && j.Speed >= 3 || j.Speed == 0
	if !racesOrStops || five.game == 0 || ten.game < float64(3*ten.wall) || ten.game < float64(2.9*five.game) {
		return false
	}
	j.findWithCure(check.GainsTime,
		"Each frame steps more than the one before: at 144 Hz it had stepped "+ms(five.game)+" after "+ms(five.wall)+
			", and "+ms(ten.game)+" after "+ms(ten.wall)+".",
		"Measure from the frame before, by noting each frame's time, as in last = now.", j.beside("hz=60"))
	return true
}

// judgeUnit finds how much the loop passes for a second, so that its other faults can be seen past that.
func (j *loopJudge) judgeUnit() {
	j.together = j.commonFactor(func(s sample) int { return s.steps })
	speed, steadySpeed := j.Speed, true
	for _, t := range j.usual() {
		steadySpeed = steadySpeed && near(t.pace().speed(), j.Speed, 0.02)
		if t.pace().speed() > float64(1.02*speed) {
			speed = t.pace().speed()
		}
	}
	if j.uneven.habits.Bare {
		j.InSeconds = near(speed, 1, 0.02)
		j.accept(speed)
		j.say("It calls update() with no argument, so each call was taken for one equal step, of " + ms(j.longestStep()) + ".")
		return
	}
	j.judgeNamedUnit(speed, steadySpeed)
	speed /= j.scale
	if !steadySpeed || speed <= 0 || near(speed, 1, 0.1) {
		return
	}
	if j.together > 1 && near(speed, float64(j.together), 0.05) {
		times := number.Figure(float64(j.together))
		j.findWithCure(check.GainsTime, "It calls update "+times+" times for each step that is due, and runs at "+number.Percent(speed)+" speed.",
			"Call update once for each step.", j.beside("hz=60"))
	}
	meant := j.Speed // a time scale
	j.rescale(speed)
	j.Speed = meant
}

// judgeNamedUnit finds a loop that counts in ms or in frames, or in too small a unit.
func (j *loopJudge) judgeNamedUnit(speed float64, steadySpeed bool) {
	evidence := "One second of frames steps the game by " + number.Amount(speed) + " s: "
	const sayMs = "put the comment // ticklab-ms in the code"
	inMs, inFrames := speed > 200, steadySpeed && near(speed, 60, 0.05)
	// A loop that chooses a step of some ms means it, and so does one whose game is in the same file.
	meant := j.ownUpdate && !j.equalSteps() || j.equalSteps() && j.longestStep() >= 1
	switch {
	case inMs && meant:
		j.say("It counts in ms. A lane takes seconds, so to watch it there, " + sayMs + ".")
		j.accept(1000)
	case inMs && j.equalSteps():
		j.find(check.WrongUnit, evidence+"it pays off ms in steps that are seconds.", j.beside("hz=60"))
		j.rescale(1000)
	case inMs:
		j.findWithCure(check.WrongUnit, evidence+"it takes ms for seconds.",
			"Divide the timestamp's ms by 1000. If your game does count in ms, "+sayMs+".", j.beside("hz=60"))
		j.rescale(1000)
	case inFrames && meant:
		j.say("It counts in frames of a 60 Hz display.")
		j.accept(speed)
	case inFrames:
		j.find(check.WrongUnit, evidence+"it counts in frames of a 60 Hz display.", j.beside("hz=60"))
		j.rescale(speed)
	case speed > 0 && speed < 1.0/200:
		j.find(check.WrongUnit, evidence+"it divides by 1000 once too often.", j.beside("hz=60"))
		j.rescale(0.001)
	}
	j.InSeconds = j.scale == 1
}

// rescale takes so many of the loop's units for one, in the trials so far and in those to come.
func (j *loopJudge) rescale(factor float64) {
	j.scale *= factor
	j.Speed /= factor
	for _, t := range j.usual() {
		t.rescale(factor)
	}
}

// accept is rescale for a unit that the loop means, so that the game's time is reported in seconds too.
func (j *loopJudge) accept(unit float64) {
	j.rescale(unit)
	for lane, game := range j.Watches[0].Values {
		j.Watches[0].Values[lane] = game / unit
	}
}

// commonFactor returns the greatest number that divides some count in every frame, on even frames and on uneven ones.
func (j *loopJudge) commonFactor(count func(sample) int) int {
	factor := 0
	for _, s := range slices.Concat(j.displays[0].settled(), j.displays[2].settled(), j.uneven.settled()) {
		for n := count(s); n > 0; {
			factor, n = n, factor%n
		}
	}
	return max(factor, 1)
}
