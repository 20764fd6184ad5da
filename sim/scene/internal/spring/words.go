package spring

import (
	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

// health is how the spring's energy compares with the exact one's.
type health int

const (
	sound health = iota
	drained
	swollen
	exploded
)

func (s *spring) health() health {
	// A sound integrator's energy wavers a little, and nobody sees the last 1%.
	const slack, unseen = 1.25, 0.01
	peak := s.past.peak()
	switch {
	case s.past.exploded():
		return exploded
	case peak > float64(slack*s.exactAt(s.past.previous.from.Seconds()).energy())+unseen:
		return swollen
	case float64(slack*peak)+unseen < s.exactAt(s.age().Seconds()).energy():
		return drained
	}
	return sound
}

func (s *spring) Status(game.Pace) game.Status {
	health := s.health()
	out := game.Status{Label: "energy", Value: number.Percent(min(s.past.peak(), explosion)), Failed: health != sound}
	step := number.Figure(kit.Millis(s.past.longest)) + " ms"
	swing := number.Figure(1000/s.frequency) + " ms"
	limit := s.longestStep()
	switch {
	case health == sound:
		out.Verdict, out.Brief = "keeps its energy", "takes steps short enough to follow a swing of "+swing
		if s.damping > 0 {
			out.Verdict = "dies down"
		}
	case health == drained:
		out.Verdict, out.Brief = "loses energy", "loses energy in steps of up to "+step+"; a swing takes "+swing
	case limit == 0:
		out.Verdict, out.Brief = "gains energy", "uses Euler's method, which adds energy in every step"
	case s.past.longest.Seconds() > limit:
		out.Verdict, out.Brief = "gains energy", "took a step of "+step+", but this spring bears only "+number.Figure(1000*limit)+" ms"
	default:
		out.Verdict, out.Brief = "has too much energy", "gains energy in steps of up to "+step+"; a swing takes "+swing
	}
	if health == exploded {
		out.Value, out.Verdict = "over "+out.Value, "exploded"
	}
	exact := s.exactAt(s.past.previous.from.Seconds()).energy()
	out.Why = out.Brief + ": its energy peaks at " + out.Value + ", and the exact one's at " + number.Percent(exact)
	return out
}
