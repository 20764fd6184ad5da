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
		share, stride := kit.OutOf(skipped, corridor), number.Fixed(d.stride(), 1)
		return game.Status{Value: share, Label: "untested", Failed: true,
			Why:     "moves the missile " + stride + " tiles a step, so " + share + " tiles were never tested",
			Verdict: share + " tiles skipped", Brief: "moves the missile " + stride + " tiles a step, so it jumps over some"}
	case second.OffSpeed():
		return game.Status{Value: number.Fixed(p.Steps/swingPictures, 1), Label: "swings/s", Failed: true,
			Why:     rates + "the game runs at " + number.Percent(second.Speed()) + " speed",
			Verdict: kit.Tempo(second.Speed()), Brief: "takes " + number.Figure(second.Rate(second.Steps)) + " steps a second, so the game runs at " + number.Percent(second.Speed()) + " speed"}
	case second.Undrawn > second.Repeated:
		n := number.Figure(second.Rate(second.Undrawn))
		return game.Status{Value: n + "/s", Label: "not drawn", Why: rates + n + " pictures a second are never drawn",
			Verdict: "full speed, but choppy", Brief: "keeps its speed by leaving " + n + " pictures a second undrawn"}
	case second.Repeated == 0:
		return game.Status{Value: "0/s", Label: "repeated", Why: rates + "each frame shows a new picture",
			Verdict: "every frame is new", Brief: "shows a new picture in each frame"}
	default:
		n := number.Figure(second.Rate(second.Repeated))
		return game.Status{Value: n + "/s", Label: "repeated", Why: rates + n + " frames a second repeat the picture before",
			Verdict: n + " repeats a second", Brief: "draws the same picture again in " + n + " frames a second"}
	}
}
