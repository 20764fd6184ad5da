package jump

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (j *jump) Key(k *display.Key, _ scene.Conditions) {
	art.Standing(k, 1, "The player").Hero(display.Lane, 0.9)
	art.KeyDots(k, display.Lane, 3, "Where each step left the player")
	l := k.Add("The exact jump, worked out with no steps")
	art.GhostPen(l)
	art.Hop(l, 6, 58, 28, 22)
	drawLedge(k.Add("The ledge to be cleared"), 16, 48, 14, display.SwatchHeight, 0.6)
	drawApex(k.Add("The apex: how high the last jump got"), outcome{known: true}, 50, art.MidY)
	drawApex(k.Add("A jump that ended otherwise than the exact one. An arrowhead means too high"), outcome{known: true, wrong: true, up: true}, 50, 22)
	drawCrash(k.Add("The player hit the ledge’s face, where the exact jump clears it"), art.MidX, art.MidY)
}
