package art

import (
	"math"

	"ticklab/sim/display"
)

// HeroHeight is how tall [Sprite.Hero] is before scaling.
const HeroHeight = 26.0

// Hero draws a person standing on the origin, with legs apart by a stride from -1 to 1.
func (s Sprite) Hero(ink display.Ink, stride float64) {
	s.List.Stroke(ink, 1, 2.6*s.ScaleY, 0)
	s.Disc(0.5, 22.5, 3.5)
	s.Fill(-3, 18, 3, 18, 3, 9, -3, 9)
	for _, side := range [...]float64{-1, 1} {
		s.List.Line(s.At(1.5*side, 9))
		s.To(side*(1.5+3*stride)+1, 5)
		s.To(side*(1.5+5*stride), 1.3)
		s.List.Line(s.At(2*side, 17))
		s.To(side*(4.5+2*math.Abs(stride)), 11.5)
	}
}

var monster = []int8{-7, 0, -8, 7, -6, 12, -7, 18, -2, 14, 2, 14, 7, 18, 6, 12, 8, 7, 7, 0, 3, 0, 2, 3, -2, 3, -3, 0, -7, 0}

// MonsterOutline strokes the edge of a [Sprite.Monster].
func (s Sprite) MonsterOutline() { s.Line(monster...) }

// Monster draws a horned creature, 18 high, standing on the origin.
func (s Sprite) Monster(ink display.Ink, opacity float64) {
	s.List.Pen(ink, opacity)
	s.Fill(monster...)
	s.List.Pen(display.Paper, 1)
	s.Disc(-1.5, 9, 1.5)
	s.Disc(3.5, 9, 1.5)
}

// Flame draws a fire, up to 26 high, that sways with the phase.
func (s Sprite) Flame(phase float64) {
	s.ScaleY *= 0.9 + 0.1*math.Sin(phase)
	s = s.Facing(math.Sin(phase * 0.37))
	s.List.Pen(display.Spark, 0.85)
	s.Fill(-5, 0, -8, 5, -7, 11, -5, 17, -3, 12, -2, 19, 2, 26, 3, 18, 7, 12, 8, 5, 5, 0)
	s.List.Pen(display.Paper, 0.55)
	s.Fill(-2, 0, -4, 4, -2, 8, 1, 13, 2, 8, 4, 4, 2, 0)
}

// Crown draws a crown, 26 wide and 18 high, standing on the origin.
func (s Sprite) Crown() {
	s.List.Pen(display.Spark, 1)
	s.Fill(-10, 0, -13, 15, -6, 9, 0, 18, 6, 9, 13, 15, 10, 0)
}
