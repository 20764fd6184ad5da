package jump

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// outcome is how high a jump got, set against the ledge where it is now.
type outcome struct {
	apex  float64
	known bool // or else no jump has peaked under the present physics
	up    bool // it is high enough
	wrong bool // an exact jump would end otherwise
}

// outcome is that of the newest jump that has peaked, even if it has yet to land.
func (j *jump) outcome() outcome {
	o := outcome{apex: j.lastApex(), known: !j.outdated}
	if j.flying && j.velocity <= 0 {
		o = outcome{apex: j.highest, known: !j.changed}
	}
	o.up = o.apex >= j.ledge
	o.wrong = o.known && o.up != (j.ideal() >= j.ledge)
	return o
}

// crashed reports whether the player has hit the face of a ledge that an exact jump clears.
func (j *jump) crashed() bool {
	rising := j.flying && j.velocity > 0
	o := j.outcome()
	return o.wrong && !o.up && !rising && j.at.x <= ledgeFace
}

func (j *jump) Status(scene.Pace) scene.Status {
	o := j.outcome()
	s := scene.Status{Value: number.Fixed(o.apex, 1), Label: "units", Failed: o.wrong}
	s.Why = "jumps " + s.Value + " units with " + number.Figure(kit.Millis(j.DT)) + " ms steps, where an exact jump reaches " + number.Fixed(j.ideal(), 1)
	switch {
	case !o.known && j.jumps == 0:
		s.Why, s.Verdict, s.Neutral = "is making its first jump", "first jump", true
		return s
	case !o.known:
		s.Why, s.Verdict, s.Neutral = "has yet to jump with the new settings", "next jump", true
		return s
	case o.up:
		s.Verdict = "clears the ledge"
		s.Why += ", and clears the ledge at " + number.Figure(j.ledge)
	default:
		s.Verdict = "falls short"
		s.Why += ", and misses the ledge at " + number.Figure(j.ledge)
	}
	if o.up && o.wrong {
		s.Verdict = "jumps too high"
	} else if !o.up && !o.wrong {
		s.Verdict += ", as it should"
	}
	s.Brief = "jumps " + s.Value + " units high, where an exact jump reaches " + number.Fixed(j.ideal(), 1)
	return s
}
