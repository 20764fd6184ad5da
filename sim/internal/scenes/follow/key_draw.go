package follow

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (f *follow) Key(k *display.Key, _ scene.Conditions) {
	const half, top, bottom = 18, 3, display.SwatchHeight - 3
	player := art.Standing(k, 0.95, "The player, who warps from one gold pad to the other")
	drawPad(player.List, player.X, player.Y, 1)
	player.Moved(0, 3).Hero(display.Lane, 0.1)
	l := k.Add("What this lane’s camera sees. The rest is dimmed")
	drawShade(l, art.MidX, half, top, bottom, display.SwatchWidth)
	drawCamera(l, art.MidX, half, top, bottom, false)
	drawGhost(k.Add("Where an exact camera would be"), art.MidX, half, top, bottom)
	art.KeyDots(k, display.Lane, 2, "Where each step left the camera")
	if f.smoothing != "exp" {
		drawCamera(k.Add("A camera that strays from the exact one. An arrow shows how far"), art.MidX, half+8, top, bottom, true)
	}
}
