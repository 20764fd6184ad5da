package input

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (w *walker) Key(k *display.Key, _ scene.Conditions) {
	art.Standing(k, 1, "The player, who jumps when a step sees a press").Hero(display.Lane, 0)
	drawGhost(art.Standing(k, 1, "A ghost that jumps at the very moment of each press"))
	drawSign(k.Add("What became of the newest press"), art.MidX, art.MidY, "jump!", false)
	drawPress(k.Add("A press that exactly one step saw"), art.MidX, art.MidY, 1)
	drawPress(k.Add("A press that no step saw, so it was lost"), art.MidX, art.MidY, 0)
	if !w.button.latched {
		drawPress(k.Add("A press that several steps saw, so it counted more than once"), art.MidX, art.MidY, 2)
	}
	drawBar(k.Add("The delay from a press to its picture. A full bar is 100 ms"), 6, art.MidY, 52, 0.4)
	drawGoal(art.Centred(k, 1.5, "Where you tapped. The player walks there").Moved(0, -3))
}
