package race

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

func (r *race) Status(p scene.Pace) scene.Status {
	second := r.pacing.Second
	s := scene.Status{Value: number.Figure(r.flown.Speed() * p.Speed), Label: "px/s", Failed: second.OffSpeed()}
	s.Why = "flies " + number.Figure(r.flown.Speed()*r.DT.Seconds()) + " px a step, " + number.Figure(p.Steps) + " times a second"
	s.Verdict, s.Brief = "keeps up", "keeps the ghost's speed of "+number.Figure(r.flown.Speed())+" px a second"
	scale, scaled := r.timeScale()
	switch {
	case s.Failed:
		share := number.Percent(second.Speed())
		s.Why += ", which is " + share + " of the ghost's speed"
		s.Verdict = kit.Tempo(second.Speed())
		s.Brief = "flies " + number.Figure(r.flown.Speed()*r.DT.Seconds()) + " px a step, at " + share + " of the ghost's speed"
	case scaled:
		share := number.Percent(scale)
		s.Why += ", because its time scale asks for " + share + " speed"
		s.Verdict, s.Brief = share+" speed, on purpose", "scales every step, so the whole game runs smoothly at "+share+" speed"
	case second.Steps > 0:
		s.Why += ", and so keeps the ghost's speed"
	default:
		s.Verdict, s.Brief = "taking off", "has just taken off"
	}
	return s
}
