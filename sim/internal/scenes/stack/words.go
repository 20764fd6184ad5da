package stack

import (
	"strconv"
	"time"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

func (s *stack) Status(p scene.Pace) scene.Status {
	r, steps := &s.round, s.tremor.steps()
	out := scene.Status{Label: "down", Value: kit.OutOf(r.down, crateCount), Failed: true}
	switch {
	case s.fault.sunk > 0:
		out.Verdict = strconv.Itoa(s.fault.sunk) + " fell through the floor"
		out.Brief = "took a step of " + millis(s.fault.steps.longest) + " ms, which carried crates clean through the floor"
		out.Why = out.Brief + ": it looks for contacts only where a step ends"
	case s.fault.round > 0:
		out.Verdict = "fell down by itself"
		if !r.collapsed {
			out.Verdict = "keeps falling down"
		}
		out.Brief, out.Why = blame(s.fault.steps)
	case s.shakes():
		out.Verdict = "shakes by itself"
		out.Brief, out.Why = blame(steps)
	case r.down > 0 && p.Parting.Parted && steps.uneven():
		out.Verdict = "pile differs from " + p.Parting.From
		out.Brief = "takes uneven steps, so one shot gives a different pile on each machine"
		out.Why = "takes " + steps.String() + ", which follow its frames, and its pile parted from " + p.Parting.From + "'s by " + number.Figure(p.Parting.At.Seconds()) + " s"
	case r.down > 0:
		out.Verdict, out.Failed = strconv.Itoa(r.down)+" knocked down", false
		out.Brief = "takes " + steps.String() + "; the same steps give the same pile"
		out.Why = "has " + out.Value + " crates knocked down, with " + steps.String() + "; any machine that took those steps would have this pile"
	default:
		out.Verdict, out.Failed = "stands still", false
		out.Brief = "takes steps short and even enough for the crates to rest"
		out.Why = "takes " + steps.String() + ", short and even enough for the solver to balance the crates"
	}
	return out
}

// shakes reports whether the crates move for no reason.
func (s *stack) shakes() bool { return s.tremor.shaking && !s.round.shot && !s.round.rebuilding }

// blame says how steps upset a castle that nothing has touched.
func blame(steps lengths) (brief, why string) {
	if steps.uneven() && steps.shortest < tooLong {
		return "takes " + steps.String() + ", and each change jolts the crates",
			"takes " + steps.String() + ", so the push that held the crates in one step is wrong for the next"
	}
	return "takes " + steps.String() + ", too long to balance the tower",
		"takes " + steps.String() + ", in which the crates sink further than the solver can put right"
}

func (a lengths) String() string {
	if a.uneven() {
		return "steps of " + millis(a.shortest) + "–" + millis(a.longest) + " ms"
	}
	return "steps of " + millis((a.shortest+a.longest)/2) + " ms"
}

func millis(d time.Duration) string { return number.Figure(kit.Millis(d)) }
