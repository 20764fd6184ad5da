package tower

import (
	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

func (t *tower) Status(p game.Pace) game.Status {
	leaked, recent := 0, min(t.next, waveSize)
	for age := range recent {
		if !t.died(t.next - 1 - age) {
			leaked++
		}
	}
	s := game.Status{Label: "leaked", Value: kit.OutOf(leaked, int(recent)), Failed: leaked > 0}
	inRange := number.Figure(1000*t.graze/creepSpeed) + " ms"
	switch {
	case leaked > 0 && p.Parting.Parted:
		s.Why = "lets " + s.Value + " creeps cross the range between two steps, and its game parted from " + p.Parting.From + "'s at " + number.Fixed(p.Parting.At.Seconds(), 1) + " s"
	case leaked > 0:
		s.Why = "lets " + s.Value + " creeps cross the range between two steps: some are in it for only " + inRange
	case t.swept:
		s.Why = "tests each creep's whole path, so the tower kills them all"
	default:
		s.Why = "looks every " + number.Figure(kit.Millis(t.DT)) + " ms at creeps that are in range for " + inRange + " or more, and has lately missed none"
	}
	return s
}
