package art

import (
	"math"

	"ticklab/sim/display"
)

// Sprite draws a figure given in small whole numbers, with y growing upward from
// its origin.
type Sprite struct {
	List           *display.List
	X, Y           float64 // the origin, in CSS px
	ScaleX, ScaleY float64 // CSS px to each unit of the figure

	sin, cos float64 // of the angle by which it is turned
}

// SpriteAt returns a sprite with its origin at (x, y) in the picture.
func SpriteAt(l *display.List, x, y, scale float64) Sprite {
	return Sprite{List: l, X: x, Y: y, ScaleX: scale, ScaleY: scale, cos: 1}
}

// Facing mirrors the figure if the direction is negative.
func (s Sprite) Facing(direction float64) Sprite {
	s.ScaleX = math.Copysign(s.ScaleX, direction)
	return s
}

// Scaled makes the figure larger by a factor.
func (s Sprite) Scaled(factor float64) Sprite {
	s.ScaleX, s.ScaleY = factor*s.ScaleX, factor*s.ScaleY
	return s
}

// Turned turns the figure anticlockwise about its origin, to an angle in radians.
func (s Sprite) Turned(angle float64) Sprite {
	s.sin, s.cos = math.Sincos(angle)
	return s
}

// Moved puts the origin at a point of the figure.
func (s Sprite) Moved(x, y float64) Sprite {
	s.X, s.Y = s.At(x, y)
	return s
}

// At returns where a point of the figure is in the picture.
func (s Sprite) At(x, y float64) (float64, float64) {
	return s.X + (x*s.cos-y*s.sin)*s.ScaleX, s.Y - (x*s.sin+y*s.cos)*s.ScaleY
}

// Pen sets a solid colour, with lines as wide as so many units of the figure.
func (s Sprite) Pen(ink display.Ink, width float64) { s.List.Stroke(ink, 1, max(width*s.ScaleY, 1), 0) }

// To adds a point to the line or shape just begun.
func (s Sprite) To(x, y float64) { s.List.To(s.At(x, y)) }

func (s Sprite) trace(points []int8) {
	for i := 0; i < len(points); i += 2 {
		s.To(float64(points[i]), float64(points[i+1]))
	}
}

// Fill fills a polygon with corners given as x, y, x, y.
func (s Sprite) Fill(points ...int8) {
	s.List.Shape()
	s.trace(points)
}

// Line strokes a path through points given as x, y, x, y.
func (s Sprite) Line(points ...int8) {
	s.List.Line()
	s.trace(points)
}

// Disc fills a circle.
func (s Sprite) Disc(x, y, radius float64) {
	x, y = s.At(x, y)
	s.List.Disc(x, y, radius*s.ScaleY)
}

// Ring strokes a circle.
func (s Sprite) Ring(x, y, radius float64) {
	x, y = s.At(x, y)
	s.List.Ring(x, y, radius*s.ScaleY)
}
