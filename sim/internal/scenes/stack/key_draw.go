package stack

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (s *stack) Key(k *display.Key, c scene.Conditions) {
	half := s.bodies[king].half
	drawCrate(art.Centred(k, 0.9, "A crate. With no shot fired, none should move"), half)
	drawKing(art.Centred(k, 0.72, "The king, on top of the tower").Moved(0, -8), half, false)
	ball := art.Centred(k, 0.6, "A cannonball. The dots are where its steps ended").Moved(34, 0)
	drawBall(ball)
	ball.List.Pen(display.Muted, 0.7)
	for x := 6.0; x < 40; x += 11 {
		ball.List.Disc(x, art.MidY, 1.25)
	}
	drawTarget(k.Add("Where the cannon was aimed"), art.MidX, art.MidY, 11, 1)
	ghost := art.Centred(k, 0.9, "The place of a crate that left it with no shot fired")
	art.GhostPen(ghost.List)
	ghost.List.Line()
	outline(ghost, half, 0)
	shaken := art.Centred(k, 0.8, "A pile that shakes by itself")
	drawCrate(shaken, half)
	drawShake(shaken)
	art.KeyFailure(k, "The tower fell by itself, or a crate went through the floor here")
	if _, _, fits := chartSize(c.View, newCamera(c.Width, c.Height)); fits {
		var sample tremor
		for _, speed := range [...]float64{0, 0, 0.4, 2, 1, 0.2, 0, 0} {
			sample.add(150*time.Millisecond, speed)
		}
		l := k.Add("A bar for each step: as wide as it was long, and as tall as the fastest crate was fast")
		l.Pen(display.Lane, 1)
		sample.drawBars(l, 4, art.MidY, 56, 28)
		l = k.Add("Red bars: the crates move with no shot to explain it")
		l.Pen(display.Alarm, 1)
		sample.drawBars(l, 4, art.MidY, 56, 28)
	}
	art.KeyTempo(k, c)
}
