package race

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (r *race) Key(k *display.Key, c scene.Conditions) {
	drawGryphon(art.Centred(k, 0.7, "The gryphon, moved by this lane’s loop").Moved(6, -6), 0.8, false)
	drawGryphon(art.Centred(k, 0.7, "The ghost: where the gryphon would be if the game kept perfect time").Moved(0, -6), 0.8, true)
	art.KeyDots(k, display.Lane, 3, "A dot for each frame that moved it. Wider gaps are fewer frames")
	if c.OffSpeed {
		drawGap(k.Add("From the ghost to a gryphon that flies at the wrong speed"), display.Alarm, 56, 8, art.MidY)
	}
	if c.Scaled {
		flag := art.Standing(k, 0.7, "Where both would be at full speed, and how far the time scale moves them").Moved(22, 0)
		drawFlag(flag)
		drawGap(flag.List, display.Lane, flag.X, 6, 24)
		art.KeyTempo(k, c)
	}
}
