package follow

import (
	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

// strayLimit is how many px a camera may be out before a player would notice.
const strayLimit = padGap / 20

func (f *follow) Status(game.Pace) game.Status {
	worst := f.chase.worst(f.last)
	px, label, how := worst.lag, "behind", " behind the exact camera"
	switch {
	case worst.overshoot > strayLimit:
		px, label, how = worst.overshoot, "past", " past the player"
	case worst.lead > worst.lag:
		px, label, how = worst.lead, "ahead", " ahead of the exact camera"
	}
	s := game.Status{Value: number.Figure(px) + " px", Label: label, Failed: px > strayLimit}
	s.Why = "closes " + number.Percent(f.share()) + " of the gap in a step of " + number.Figure(kit.Millis(f.DT)) + " ms, and "
	if px < 0.5 {
		s.Label, s.Why = "out", s.Why+"stays with the exact camera"
	} else {
		s.Why += "gets " + s.Value + how
	}
	return s
}
