package race

import (
	"ticklab/sim/number"
	"ticklab/sim/scene/game"
)

func (r *race) Status(p game.Pace) game.Status {
	second := r.pacing.Second
	s := game.Status{Value: number.Figure(r.flown.Speed() * p.Speed), Label: "px/s", Failed: second.OffSpeed()}
	s.Why = "flies " + number.Figure(r.flown.Speed()*r.DT.Seconds()) + " px a step, " + number.Figure(p.Steps) + " times a second"
	if s.Failed {
		s.Why += ", which is " + number.Percent(second.Speed()) + " of the ghost's speed"
	} else if second.Steps > 0 {
		s.Why += ", and so keeps the ghost's speed"
	}
	return s
}
