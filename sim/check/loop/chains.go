package loop

import (
	"ticklab/sim/check"
	"ticklab/sim/number"
)

// A chain is a callback that keeps asking to be called again. A loop that is started twice has two.

// judgeChains finds a loop that has been started more than once from the first.
func (j *loopJudge) judgeChains() bool {
	chains := j.commonFactor(func(s sample) int { return s.steppers })
	if chains == 1 {
		return false
	}
	if j.Speed > 200 {
		j.rescale(1000) // it counts in ms
	}
	if j.Speed < 1.5 && !j.uneven.habits.Bare {
		return false // they share out the time
	}
	end := j.displays[1].last()
	j.find(check.StartedTwice,
		number.Figure(float64(chains))+" callbacks step the game side by side: at 60 Hz they stepped "+
			number.Short(end.game, 1)+" s in "+number.Short(end.wall, 1)+" s.", j.beside("hz=60"))
	return true
}

// doubled says how some samples show more chains than the loop had at first, or returns "".
// A key that fast-forwards makes the game faster too, but with as many callbacks as before.
func (j *loopJudge) doubled(samples []sample) string {
	const more = 1.7
	speed := paceOf(samples).speed()
	if speed == 0 || speed < float64(more*j.displays[2].pace().speed()) {
		return ""
	}
	// Callbacks of frames come together. Those of timers come in any frame, but more often.
	usual := j.displays[2].settled()
	if mostSteppers(samples) <= mostSteppers(j.displays[1].settled()) && stepperRate(samples) < float64(more*stepperRate(usual)) {
		return ""
	}
	return "more callbacks step the game than before, and it runs at " + number.Percent(speed) + " speed."
}

func mostSteppers(samples []sample) (most int) {
	for _, s := range samples {
		most = max(most, s.steppers)
	}
	return most
}

// stepperRate is how many callbacks take a step in a second.
func stepperRate(samples []sample) float64 {
	count := 0
	for _, s := range samples[1:] {
		count += s.steppers
	}
	return float64(count) / (samples[len(samples)-1].wall - samples[0].wall)
}
