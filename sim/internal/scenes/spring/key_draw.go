package spring

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (s *spring) Key(k *display.Key, _ scene.Conditions) {
	drawCart(art.Standing(k, 0.9, "The cart, moved by this lane’s steps"), 0, 1, false)
	drawGhost(art.Standing(k, 0.9, "Where the exact answer has the cart"))
	track{rest: art.MidX, reach: 22, floor: 11, scale: 2}.drawMarks(k.Add("The place of rest, and the reach of the first swing on each side"))
	l := k.Add("In a chart, this lane’s course, with a dot for each long step")
	course := [...]float64{6, 24, 19, 8, 32, 20, 45, 26, 58, 10}
	coursePen(l)
	l.Line(course[:]...)
	for i := 0; i < len(course); i += 2 {
		l.Disc(course[i], course[i+1], 2)
	}
	l = k.Add("The exact course. Energy is 100% at the start, and should never rise")
	art.GhostPen(l)
	l.Line(6, art.MidY, 58, art.MidY)
	art.KeyFailure(k, "The energy has strayed far from the exact answer")
	drawBlast(k.Add("The spring gained so much energy that it blew up"), art.MidX, art.MidY, 15)
}
