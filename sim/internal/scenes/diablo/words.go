package diablo

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

func (d *diablo) Status(p scene.Pace) scene.Status {
	second, skipped := d.pacing.Second, d.before.skipped().Len()
	rates := "takes " + number.Figure(p.Steps) + " steps and draws " + number.Figure(p.FPS) + " frames a second, so "
	switch {
	case skipped > 0:
		share, stride := kit.OutOf(skipped, corridor), number.Fixed(d.stride(), 1)
		return scene.Status{Value: share, Label: "untested", Failed: true,
			Why:     "moves the missile " + stride + " tiles a step, so " + share + " tiles were never tested",
			Verdict: share + " tiles skipped", Brief: "moves the missile " + stride + " tiles a step, so it jumps over some"}
	case d.online && d.behindServer() > 2:
		n := number.Figure(float64(d.behindServer()))
		return scene.Status{Value: n, Label: "behind", Failed: true, Why: rates + "it is " + n + " steps behind the server",
			Verdict: n + " steps behind", Brief: "has not taken every step that the server has"}
	case second.OffSpeed():
		return scene.Status{Value: number.Fixed(p.Steps/swingPictures, 1), Label: "swings/s", Failed: true,
			Why:     rates + "the game runs at " + number.Percent(second.Speed()) + " speed",
			Verdict: kit.Tempo(second.Speed()), Brief: "takes " + number.Figure(second.Rate(second.Steps)) + " steps a second, so the game runs at " + number.Percent(second.Speed()) + " speed"}
	case second.Undrawn > second.Repeated:
		n := number.Figure(second.Rate(second.Undrawn))
		verdict := "full speed, but choppy"
		if d.online {
			verdict = "level with the server"
		}
		return scene.Status{Value: n + "/s", Label: "not drawn", Why: rates + n + " pictures a second are never drawn",
			Verdict: verdict, Brief: "keeps its speed by leaving " + n + " pictures a second undrawn"}
	case second.Repeated == 0:
		return scene.Status{Value: "0/s", Label: "repeated", Why: rates + "each frame shows a new picture",
			Verdict: "every frame is new", Brief: "shows a new picture in each frame"}
	default:
		n := number.Figure(second.Rate(second.Repeated))
		return scene.Status{Value: n + "/s", Label: "repeated", Why: rates + n + " frames a second repeat the picture before",
			Verdict: n + " repeats a second", Brief: "draws the same picture again in " + n + " frames a second"}
	}
}
