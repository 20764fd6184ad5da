package wall

import (
	"fmt"
	"math"

	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

func (w *wall) Status(p game.Pace) game.Status {
	missed, jump := 0, 0.0
	for age := range w.marks.recent() {
		if o := w.marks.outcome(age); o.through {
			missed++
			if missed == 1 {
				jump = o.miss.To - o.miss.From
			}
		}
	}
	s := game.Status{Label: "missed", Value: kit.OutOf(missed, w.marks.recent()), Failed: missed > 0}
	step, span := number.Figure(w.stride), number.Figure(w.thickness+w.size)
	tally := fmt.Sprintf("%d of the last %d shots went through", missed, w.marks.recent())
	switch {
	case missed > 0 && !w.swept && jump > w.thickness+w.size:
		verb := "moves"
		// If the miss came in an unusually long step, do not say that every step is so long.
		if math.Abs(jump-w.stride) > 0.1*jump || jump*p.Steps > 1.2*w.speed*p.Speed {
			verb = "has moved as far as"
		}
		s.Why = fmt.Sprintf("%s %s px a step, but wall and projectile together are %s px, so %s", verb, number.Figure(jump), span, tally)
	case missed > 0:
		s.Why = "now moves " + step + " px a step, but before the change " + tally
	case w.swept:
		s.Why = "moves " + step + " px a step and tests the whole path, so every shot is blocked"
	case w.stride > w.thickness+w.size:
		s.Why = fmt.Sprintf("moves %s px a step, more than the %s px of wall and projectile together, so a shot can get through", step, span)
	default:
		s.Why = fmt.Sprintf("moves %s px a step, within the %s px of wall and projectile together, so every shot is blocked", step, span)
	}
	return s
}

func (w *wall) Warning() string {
	if w.withheld == 0 {
		return ""
	}
	return fmt.Sprintf("shots: at most %d can be in the air, so %d were not fired", maxShots, w.withheld)
}
