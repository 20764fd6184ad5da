package follow

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// strayLimit is how many px a camera may be out before a player would notice.
const strayLimit = padGap / 20

func (f *follow) Status(scene.Pace) scene.Status {
	worst := f.chase.worst(f.last)
	px, label, how := worst.lag, "behind", " behind the exact camera"
	verb := "lags by "
	switch {
	case worst.overshoot > strayLimit:
		px, label, how = worst.overshoot, "past", " past the player"
		verb = "overshoots by "
	case worst.lead > worst.lag:
		px, label, how = worst.lead, "ahead", " ahead of the exact camera"
		verb = "runs ahead by "
	}
	s := scene.Status{Value: number.Figure(px) + " px", Label: label, Failed: px > strayLimit}
	s.Why = "closes " + number.Percent(f.share()) + " of the gap in a step of " + number.Figure(kit.Millis(f.DT)) + " ms, and "
	s.Verdict, s.Brief = "keeps up", "stays close to the exact camera"
	if s.Failed {
		s.Verdict = verb + s.Value
		s.Brief = "closes " + number.Percent(f.share()) + " of the gap a step, where " + number.Percent(f.decay(f.DT.Seconds())) + " would be right"
	}
	if px < 0.5 {
		s.Label, s.Why = "out", s.Why+"stays with the exact camera"
	} else {
		s.Why += "gets " + s.Value + how
	}
	return s
}
