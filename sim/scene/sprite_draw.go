package scene

import (
	"math"

	"ticklab/sim/display"
)

// sprite draws a figure given in small whole numbers, with y growing upward from
// its origin.
type sprite struct {
	l            *display.List
	x, y, sx, sy float64
}

func spriteAt(l *display.List, x, y, scale float64) sprite { return sprite{l, x, y, scale, scale} }

// facing mirrors the figure if the direction is negative.
func (s sprite) facing(direction float64) sprite {
	s.sx = math.Copysign(s.sx, direction)
	return s
}

func (s sprite) at(x, y float64) (float64, float64) { return s.x + x*s.sx, s.y - y*s.sy }

func (s sprite) to(x, y float64) { s.l.To(s.at(x, y)) }

func (s sprite) trace(points []int8) {
	for i := 0; i < len(points); i += 2 {
		s.to(float64(points[i]), float64(points[i+1]))
	}
}

func (s sprite) fill(points ...int8) {
	s.l.Shape()
	s.trace(points)
}

func (s sprite) line(points ...int8) {
	s.l.Line()
	s.trace(points)
}

func (s sprite) disc(x, y, radius float64) {
	x, y = s.at(x, y)
	s.l.Disc(x, y, radius*s.sy)
}

// heroHeight is how tall [sprite.hero] is before scaling.
const heroHeight = 26.0

// hero draws a person standing on the origin, with legs apart by a stride from -1 to 1.
func (s sprite) hero(ink display.Ink, stride float64) {
	s.l.Stroke(ink, 1, 2.6*s.sy, 0)
	s.disc(0.5, 22.5, 3.5)
	s.fill(-3, 18, 3, 18, 3, 9, -3, 9)
	for _, side := range [...]float64{-1, 1} {
		s.l.Line(s.at(1.5*side, 9))
		s.to(side*(1.5+3*stride)+1, 5)
		s.to(side*(1.5+5*stride), 1.3)
		s.l.Line(s.at(2*side, 17))
		s.to(side*(4.5+2*math.Abs(stride)), 11.5)
	}
}

// monster draws a horned creature, 18 high, standing on the origin.
func (s sprite) monster(ink display.Ink, opacity float64) {
	s.l.Pen(ink, opacity)
	s.fill(-7, 0, -8, 7, -6, 12, -7, 18, -2, 14, 2, 14, 7, 18, 6, 12, 8, 7, 7, 0, 3, 0, 2, 3, -2, 3, -3, 0)
	s.l.Pen(display.Paper, 1)
	s.disc(-1.5, 9, 1.5)
	s.disc(3.5, 9, 1.5)
}

// flame draws a fire, up to 26 high, that sways with the phase.
func (s sprite) flame(phase float64) {
	s.sy *= 0.9 + 0.1*math.Sin(phase)
	s = s.facing(math.Sin(phase * 0.37))
	s.l.Pen(display.Lane, 0.35)
	s.fill(-5, 0, -8, 5, -7, 11, -5, 17, -3, 12, -2, 19, 2, 26, 3, 18, 7, 12, 8, 5, 5, 0)
	s.l.Pen(display.Lane, 0.6)
	s.fill(-2, 0, -4, 4, -2, 8, 1, 13, 2, 8, 4, 4, 2, 0)
}
