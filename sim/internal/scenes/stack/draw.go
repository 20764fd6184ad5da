package stack

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// units is how many units of a sprite make a crate.
const units = 24.0

func (s *stack) Draw(l *display.List, v scene.View) {
	c := newCamera(v.Width, v.Height)
	drawStage(l, v, c)
	l.Keep()

	now := s.ShownSeconds(v.Blend)
	drawTempo(l, v, c)
	s.drawChart(l, v, c)
	s.drawGhosts(l, c)
	for i := firstCrate; i < bodyCount; i++ {
		if s.bodies[i].present {
			s.drawBody(l, c, i, v.Blend)
		}
	}
	s.drawShot(l, c, now-s.firedAt.Seconds())
	s.drawCannon(l, c, now-s.firedAt.Seconds())
	s.drawFaults(l, c, now)
	if s.shots == 0 {
		x, y := c.place(vector{pivot.x, 3.1})
		l.Pen(display.Muted, 1)
		l.Text(max(x, 42), y, display.Centre).Say("tap to fire")
	}
}

// drawStage draws a bridge over water, so that there is somewhere to fall to.
func drawStage(l *display.List, v scene.View, c camera) {
	art.Outdoors(l, v, c.y)
	deck := math.Round(floorDepth * c.scale)
	l.Pen(display.Solid, 0.45)
	for x := art.Wrap(c.x, 6*c.scale) - 6*c.scale; x < v.Width; x += max(6*c.scale, 6) {
		l.Rect(x, c.y+deck, 0.7*c.scale, v.Height-c.y-deck)
	}
	l.Pen(display.Solid, 1)
	l.Rect(0, c.y, v.Width, deck)
	l.Pen(display.Paper, 0.45)
	for x := art.Wrap(c.x, 2*c.scale); x < v.Width; x += max(2*c.scale, 2) {
		l.Rect(x, c.y+1, 1, deck-1)
	}
}

// drawTempo shows slow motion, which a castle at rest cannot, if there is room behind the cannon.
func drawTempo(l *display.List, v scene.View, c camera) {
	if x, y := c.place(vector{seenLeft - 3.5, 0}); x > 2*c.scale {
		art.SpriteAt(l, x, y, c.scale/14).Tempo(v.Pace)
	}
}

// sprite returns a sprite at a pose.
func (c camera) sprite(l *display.List, p pose) art.Sprite {
	x, y := c.place(p.at)
	return art.SpriteAt(l, x, y, c.scale/units).Turned(math.Atan2(p.axis.y, p.axis.x))
}

// outline continues a line or a shape around a box, inset by so many units.
func outline(s art.Sprite, half vector, inset float64) {
	x, y := half.x*units-inset, half.y*units-inset
	for _, corner := range [...]vector{{-x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, -y}} {
		s.To(corner.x, corner.y)
	}
}

// drawGhosts outlines the places of crates that have left them with no shot fired.
func (s *stack) drawGhosts(l *display.List, c camera) {
	const astray = 0.15 // crates
	if s.round.shot && !s.round.collapsed {
		return
	}
	art.GhostPen(l)
	for i := firstCrate; i < firstBall; i++ {
		if s.bodies[i].at.minus(s.home[i].at).length() > astray {
			l.Line()
			outline(c.sprite(l, s.home[i]), s.bodies[i].half, 0)
		}
	}
}

func (s *stack) drawBody(l *display.List, c camera, index int, blend float64) {
	b := &s.bodies[index]
	sprite := c.sprite(l, b.was.toward(b.pose, blend))
	if b.round {
		drawBall(sprite)
		return
	}
	if index == king {
		upset := s.shakes() || b.at.minus(s.home[king].at).length() > 0.25
		drawKing(sprite, b.half, upset && !s.round.rebuilding)
	} else {
		drawCrate(sprite, b.half)
	}
}

func drawBall(s art.Sprite) {
	s.Pen(display.Text, 1)
	s.Disc(0, 0, ballRadius*units)
	s.List.Pen(display.Paper, 0.6)
	s.Disc(-4, 5, 2.5)
}

func drawBox(s art.Sprite, half vector) {
	s.List.Pen(display.Lane, 1)
	s.List.Shape()
	outline(s, half, 0.4)
}

func drawKing(s art.Sprite, half vector, upset bool) {
	drawBox(s, half)
	s.Face(-1, upset)
	s.Moved(0, units/2).Scaled(0.85).Crown()
}

// drawCrate draws a crate, or a plain plank if it is not square.
func drawCrate(s art.Sprite, half vector) {
	drawBox(s, half)
	if half.x == half.y {
		s.List.Pen(display.Paper, 0.3)
		s.List.Shape()
		outline(s, half, 3.6)
		s.Pen(display.Lane, 3)
		s.Line(-8, -8, 8, 8)
	}
}

// drawShot draws the newest shot's target, and where its steps ended. It was fired so many
// game seconds ago.
func (s *stack) drawShot(l *display.List, c camera, since float64) {
	fade := art.Clamp(2.5-since, 0, 1)
	if !s.round.shot || fade == 0 {
		return
	}
	l.Pen(display.Muted, 0.7*fade)
	for age := range s.trailX.Len() {
		x, y := c.place(vector{s.trailX.Back(age), s.trailY.Back(age)})
		l.Disc(x, y, max(0.07*c.scale, 1))
	}
	x, y := c.place(s.aimedAt)
	drawTarget(l, x, y, c.scale*(0.75+math.Exp(-10*max(since, 0))), fade)
}

func drawTarget(l *display.List, x, y, radius, opacity float64) {
	l.Stroke(display.Spark, opacity, 2, 0)
	l.Ring(x, y, radius)
}

func (s *stack) drawCannon(l *display.List, c camera, since float64) {
	kick := 0.0
	if s.shots > 0 {
		kick = math.Exp(-7 * max(since, 0))
	}
	barrel := c.sprite(l, pose{pivot, s.barrel}).Moved(-9*kick, 0)
	if kick > 0.3 {
		x, y := barrel.At(52, 0)
		l.Pen(display.Spark, 1)
		art.Burst(l, x, y, c.scale*kick)
	}
	barrel.Pen(display.Text, 1)
	barrel.Disc(-8, 0, 15)
	barrel.Fill(-8, 15, 32, 12, 32, 15, 39, 15, 39, -15, 32, -15, 32, -12, -8, -15)

	wheel := c.sprite(l, pose{vector{pivot.x - 0.2 - 0.3*kick, 0.58}, level}).Turned(kick / 2)
	wheel.Pen(display.Lane, 1)
	wheel.Disc(0, 0, 14)
	wheel.Pen(display.Paper, 1.6)
	wheel.Line(-10, 0, 10, 0)
	wheel.Line(-5, -9, 5, 9)
	wheel.Line(-5, 9, 5, -9)
}

// drawFaults marks what happened with no shot to explain it.
func (s *stack) drawFaults(l *display.List, c camera, now float64) {
	if s.round.rebuilding {
		return
	}
	for _, h := range s.round.holes {
		if h.made {
			x, y := c.place(vector{h.x, -floorDepth / 2})
			l.Pen(display.Paper, 1)
			l.Disc(x, y, 6.5)
			art.Failure(l, x, y)
		}
	}
	switch {
	case s.round.collapsed:
		x, y := c.place(s.home[king].at)
		art.Failure(l, x, y)
	case s.shakes():
		// A shake is often less than a pixel, so the top of each pile gets marks as in a comic.
		for _, i := range [...]int{pyramidTop, gateTop, king} {
			drawShake(c.sprite(l, s.bodies[i].pose).Moved(0, 2*math.Sin(40*now)))
		}
	}
}

func drawShake(marks art.Sprite) {
	marks.Pen(display.Alarm, 1.8)
	for _, side := range [...]float64{-1, 1} {
		marks.Facing(side).Line(17, -7, 19, 0, 17, 7)
		marks.Facing(side).Line(23, -5, 25, 0, 23, 5)
	}
}
