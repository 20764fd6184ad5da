package gun

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (g *gun) Key(k *display.Key, _ scene.Conditions) {
	s := art.Centred(k, 2.2, "A shot from this lane’s gun").Moved(2, 0)
	drawFlash(s.List, 12, art.MidY, 1.4)
	s.List.Pen(display.Lane, 1)
	s.Fill(bulletOutline...)
	s = art.Centred(k, 2.2, "A shot from an exact gun, which needs no step to fire. Compare the gaps").Moved(-4, 0)
	art.GhostPen(s.List)
	s.Line(bulletOutline...)
	drawCooldown(k.Add("The cooldown. The gun fires in the first step that finds it full"), 6, art.MidY-1, 52, 0.6)
	if !g.carry {
		art.KeyFailure(k, "A shot that the exact gun fired, and this one did not")
		return
	}
	s = art.Centred(k, 1.6, "Shots that all left in one long step, after a stall")
	s.List.Pen(display.Alarm, 1)
	for i := range 3 {
		s.Moved(6*float64(i)-10, 5*float64(i)-5).Fill(bulletOutline...)
	}
}
