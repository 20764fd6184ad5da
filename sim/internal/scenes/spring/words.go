package spring

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// health is how the spring's energy compares with the exact one's.
type health int

const (
	sound health = iota
	wavering
	drained
	swollen
	exploded
)

func (s *spring) health() health {
	// A sound integrator's energy wavers a little, and nobody sees the last 1%.
	const slack, unseen = 1.25, 0.01
	peak, exact := s.past.peak(), s.exactAt(s.past.previous.from.Seconds()).energy()
	switch {
	case s.past.exploded():
		return exploded
	case peak > float64(max(slack, s.ripple())*exact)+unseen:
		return swollen
	case peak > float64(slack*exact)+unseen:
		return wavering
	case float64(slack*peak)+unseen < s.exactAt(s.age().Seconds()).energy():
		return drained
	}
	return sound
}

// failed reports whether the swing is visibly wrong.
func (h health) failed() bool { return h != sound && h != wavering }

// ripple returns the peak of the energy that is lent and paid back within each swing, as a share
// of the start. Semi-implicit Euler's is 1/(1 − z/2) for a step of z radians. It counts as harmless
// only up to steps that make the swing a tenth too wide.
func (s *spring) ripple() float64 {
	const harmless = 0.83 // radians
	z := s.radians(s.past.longest.Seconds())
	if s.integrator != "semi" || z > harmless {
		return 1
	}
	return 2 / (2 - z)
}

func (s *spring) Status(scene.Pace) scene.Status {
	health := s.health()
	out := scene.Status{Label: "energy", Value: number.Percent(min(s.past.peak(), explosion)), Failed: health.failed()}
	step := number.Figure(kit.Millis(s.past.longest)) + " ms"
	swing := number.Figure(1000/s.frequency) + " ms"
	limit := s.longestStep()
	switch {
	case health == sound:
		out.Verdict, out.Brief = "keeps its energy", "takes steps short enough to follow a swing of "+swing
		if s.damping > 0 {
			out.Verdict = "dies down"
		}
	case health == wavering:
		out.Verdict, out.Brief = "holds, but wavers", "lets its energy waver within each swing, but never build up"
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
