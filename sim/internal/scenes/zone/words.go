package zone

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// fewestHits is the low end of what the official firewall is said to deal in a second.
const fewestHits = 40

func (z *zone) Status(p scene.Pace) scene.Status {
	s := scene.Status{Value: number.Figure(p.Steps), Label: "hits/s", Failed: z.overloaded() || z.pacing.Second.Steps > 0 && p.Steps < fewestHits}
	hits := "its firewall hits " + s.Value + " times a second"
	s.Verdict, s.Brief = s.Value+" hits a second", "hits once a step, which is "+s.Value+" times a second"
	if z.gaps.uneven() {
		apart := number.Fixed(kit.Millis(z.gaps.shortest), 0) + "–" + number.Fixed(kit.Millis(z.gaps.longest), 0) + " ms apart"
		s.Verdict, s.Brief = s.Value+" hits, "+apart, "hits "+s.Value+" times a second, but unevenly: "+apart
	}
	if s.Failed {
		s.Verdict = "only " + s.Verdict
	}
	if z.overloaded() {
		s.Verdict = "overloaded: " + s.Value + " hits a second"
		s.Brief = "needs " + number.Figure(kit.Millis(z.StepCost())) + " ms for each " + number.Figure(kit.Millis(z.DT)) + " ms step, so its world slows down"
		s.Why = "needs " + number.Figure(kit.Millis(z.StepCost())) + " ms for a step of " + number.Figure(kit.Millis(z.DT)) + " ms, so it runs flat out and " + hits
	} else {
		s.Why = "steps every " + number.Figure(kit.Ratio(1000, p.Steps)) + " ms on " + number.Percent(z.cpu(p)) + " of a CPU, so " + hits
	}
	return s
}

func (z *zone) overloaded() bool { return z.DT > 0 && z.StepCost() > z.DT }

func (z *zone) cpu(p scene.Pace) float64 { return min(p.Steps*z.StepCost().Seconds(), 1) }
