package jump

import (
	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

func (j *jump) Status(game.Pace) game.Status {
	s := game.Status{Value: number.Fixed(j.lastApex(), 1), Label: "units", Failed: j.wrong()}
	s.Why = "jumps " + s.Value + " units with " + number.Figure(kit.Millis(j.DT)) + " ms steps, where an exact jump reaches " + number.Fixed(j.ideal(), 1)
	switch {
	case j.jumps == 0:
		s.Why, s.Verdict = "is making its first jump", "first jump"
		return s
	case j.up:
		s.Verdict = "clears the ledge"
		s.Why += ", and clears the ledge at " + number.Figure(j.ledge)
	default:
		s.Verdict = "falls short"
		s.Why += ", and misses the ledge at " + number.Figure(j.ledge)
	}
	if j.up && s.Failed {
		s.Verdict = "jumps too high"
	} else if !j.up && !s.Failed {
		s.Verdict += ", as it should"
	}
	s.Brief = "jumps " + s.Value + " units high, where an exact jump reaches " + number.Fixed(j.ideal(), 1)
	return s
}

// wrong reports whether the last jump ended otherwise than an exact one would.
func (j *jump) wrong() bool { return j.jumps > 0 && j.up != (j.ideal() >= j.ledge) }
