package wall

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

func (w *wall) Status(p scene.Pace) scene.Status {
	jumps := w.jumps(func(o *outcome) bool { return o.through })
	missed := len(jumps)
	s := scene.Status{Label: "missed", Value: kit.OutOf(missed, w.marks.recent()), Failed: missed > 0}
	s.Verdict = w.verdict(missed)

	stride := w.usualStride()
	step, span := number.Figure(stride), number.Figure(w.thickness+w.size)
	tally := fmt.Sprintf("%d of the last %d shots went through", missed, w.marks.recent())
	switch {
	case missed > 0 && !w.swept && median(jumps) > w.thickness+w.size:
		jump := median(jumps)
		verb, brief := "moves", "moves shots "+number.Figure(jump)+" px a step"
		// If the misses came in unusually long steps, do not say that every step is so long.
		if math.Abs(jump-stride) > 0.1*jump || jump*p.Steps > 1.2*w.speed*p.Speed {
			verb, brief = "has moved as far as", "took steps of "+number.Figure(jump)+" px"
		}
		s.Why = fmt.Sprintf("%s %s px a step, but wall and projectile together are %s px, so %s", verb, number.Figure(jump), span, tally)
		s.Brief = brief + ", but wall plus shot is only " + span + " px"
	case missed > 0:
		s.Why = "now moves " + step + " px a step, but before the change " + tally
		s.Brief = "let shots through before the change"
	case w.swept:
		s.Why = "moves " + step + " px a step and tests the whole path, so every shot is blocked"
		s.Brief = "tests each shot's whole path, so none gets through"
	case stride > w.thickness+w.size:
		s.Why = fmt.Sprintf("moves %s px a step, more than the %s px of wall and projectile together, so a shot can get through", step, span)
		s.Brief = "moves shots " + step + " px a step, but wall plus shot is only " + span + " px"
	default:
		s.Why = fmt.Sprintf("moves %s px a step, within the %s px of wall and projectile together, so every shot is blocked", step, span)
		s.Brief = "moves shots " + step + " px a step, too little to jump the wall"
	}
	return s
}

func (w *wall) verdict(missed int) string {
	switch recent := w.marks.recent(); {
	case missed > 0:
		return strconv.Itoa(missed) + " of " + strconv.Itoa(recent) + " went through"
	case recent == 0:
		return "no shot has landed"
	case w.tunnelled > 0:
		return "last " + strconv.Itoa(recent) + " blocked"
	}
	return "all blocked"
}

// jumps returns the px of the last step of each remembered shot that passes a test.
func (w *wall) jumps(test func(*outcome) bool) (px []float64) {
	for age := range w.marks.recent() {
		if o := w.marks.outcome(age); test(o) {
			px = append(px, o.step.To-o.step.From)
		}
	}
	return px
}

// usualStride returns the px of a typical step just now. Unlike the last step's, it holds
// still when steps are a little uneven, and is not the remainder of a frame.
func (w *wall) usualStride() float64 {
	lately := w.jumps(func(o *outcome) bool { return w.now-o.at < time.Second && o.step.Speed == w.speed })
	if len(lately) == 0 {
		return w.stride
	}
	return median(lately)
}

func median(numbers []float64) float64 {
	slices.Sort(numbers)
	return numbers[len(numbers)/2]
}

func (w *wall) Warning() string {
	if w.withheld == 0 {
		return ""
	}
	return fmt.Sprintf("shots: at most %d can be in the air, so %d were not fired", w.mostShots(), w.withheld)
}
