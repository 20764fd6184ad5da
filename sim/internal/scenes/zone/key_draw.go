package zone

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (z *zone) Key(k *display.Key, _ scene.Conditions) {
	art.Standing(k, 1, "The firewall. Each of the server’s steps hits the monster in it once").Flame(0)
	drawMonster(art.Standing(k, 1, "A monster, with its life. The number above it counts its hits"), 0.6, false, 0)
	drawMonster(art.Standing(k, 1.3, "One that took 40 hits, enough to kill it"), 0, true, 0)
	drawMonster(art.Standing(k, 1, "One that came out alive, because it was hit too seldom"), 0.3, true, 0)
	drawPhases(k.Add("The work in one step, part by part. The upright line is the time that the step has"), 4, 10, 12, 54, 900, false)
	drawPhases(k.Add("More work than there is time for"), 2, 10, 12, 28, 1150, true)
	drawGap(k.Add("The ms from one step to the next"), 16, 8, 32, 16, 20, false)
	drawGap(k.Add("A step that came over a quarter late"), 8, 8, 48, 16, 31, true)
}
