package gun

import (
	"math"
	"time"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

func (g *gun) Status(scene.Pace) scene.Status {
	rate := number.Exact(math.Round(100/g.gap().Seconds()) / 100)
	s := scene.Status{Value: rate, Label: "shots/s", Failed: g.slow() || g.bursting()}
	wait := number.Figure(kit.Millis(g.cooldown)) + " ms cooldown"
	s.Verdict, s.Brief = rate+" shots a second", "fires "+rate+" shots a second, as its "+wait+" allows"
	switch {
	case g.bursting():
		s.Value, s.Label = number.Figure(float64(g.burst)), "at once"
		s.Why = "played a whole stall in one step, so " + s.Value + " shots left at once"
		s.Verdict, s.Brief = s.Value+" shots at once", s.Why
	case s.Failed:
		s.Verdict = "only " + s.Verdict
		s.Brief = "can fire only in a step, so its " + wait + " lasts " + number.Figure(kit.Millis(g.gap())) + " ms"
		s.Why = "rounds each " + wait + " up to whole steps, " + number.Figure(kit.Millis(g.gap())) + " ms, and so fires " + rate + " shots a second"
	case g.carry:
		s.Why = "carries what is left of each " + wait + " into the next, and fires " + rate + " shots a second"
	default:
		s.Why = "has steps that happen to fit the " + wait + ", and fires " + rate + " shots a second"
	}
	return s
}

// gap returns the mean time between the newest shots.
func (g *gun) gap() time.Duration {
	n := min(g.shots-g.tunedAt-1, 12)
	if n < 1 {
		return g.cooldown
	}
	return max((g.since-g.left[(g.shots-n)%keptBullets])/time.Duration(n), 1)
}

// slow reports whether the gun fires over 2% less often than it should.
func (g *gun) slow() bool { return g.gap() > g.cooldown+g.cooldown/50 }

// bursting reports whether a stall was lately played as one volley.
func (g *gun) bursting() bool { return g.burst > 0 && g.Now-g.burstAt < 2*time.Second }
