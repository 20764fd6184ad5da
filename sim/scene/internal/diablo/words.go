package diablo

import (
	"math/bits"

	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

func (d *diablo) Status(p game.Pace) game.Status {
	second, skipped := d.pacing.Second, bits.OnesCount32(d.before.skipped())
	rates := "takes " + number.Figure(p.Steps) + " steps and draws " + number.Figure(p.FPS) + " frames a second, so "
	switch {
	case skipped > 0:
		return game.Status{Value: kit.OutOf(skipped, corridor), Label: "untested", Failed: true,
			Why: "moves the missile " + number.Fixed(d.stride(), 1) + " tiles a step, so " + kit.OutOf(skipped, corridor) + " tiles were never tested"}
	case second.OffSpeed():
		return game.Status{Value: number.Figure(p.Steps), Label: "steps/s", Failed: true, Why: rates + "the game runs at " + number.Percent(second.Speed()) + " speed"}
	case second.Undrawn > second.Repeated:
		n := number.Figure(second.Rate(second.Undrawn))
		return game.Status{Value: n + "/s", Label: "not drawn", Why: rates + n + " pictures a second are never drawn"}
	case second.Repeated == 0:
		return game.Status{Value: "0/s", Label: "repeated", Why: rates + "each frame shows a new picture"}
	default:
		n := number.Figure(second.Rate(second.Repeated))
		return game.Status{Value: n + "/s", Label: "repeated", Why: rates + n + " frames a second repeat the picture before"}
	}
}
