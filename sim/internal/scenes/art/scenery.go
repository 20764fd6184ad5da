package art

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/scene"
)

// Sky tints a picture with the lane's colour, down to the floor.
func Sky(l *display.List, v scene.View, floor float64) {
	l.Pen(display.Lane, 0.06)
	l.Rect(0, 0, v.Width, floor)
}

// Hills draws a range of hills on the floor, at most so high, and panned to the left.
func Hills(l *display.List, v scene.View, floor, height, panned float64) {
	const pieces = 40
	l.Pen(display.Lane, 0.08)
	l.Shape(v.Width, floor, 0, floor)
	for i := 0.0; i <= pieces; i++ {
		x := v.Width * i / pieces
		along := (x + panned) / max(height, 1)
		l.To(x, floor-height*(0.6+0.27*math.Sin(along/2.1)+0.13*math.Sin(along/0.9+1)))
	}
}

// Forest draws a row of firs on the floor, panned to the left.
func Forest(l *display.List, v scene.View, floor, scale, panned, opacity float64) {
	l.Pen(display.Lane, opacity)
	for x := -Wrap(panned, TreePitch); x < v.Width+TreePitch/2; x += TreePitch {
		SpriteAt(l, x, floor, scale).Fill(-2, 0, -2, 5, -11, 5, -5, 14, -8, 14, 0, 34, 8, 14, 5, 14, 11, 5, 2, 5, 2, 0)
	}
}

// TreePitch is the CSS px between the trees of a [Forest].
const TreePitch = 150.0

// TurfDepth returns how much of a picture is usually below the floor.
func TurfDepth(v scene.View) float64 { return math.Round(Clamp(v.Height/14, 4, 20)) }

// Turf fills the picture below the floor.
func Turf(l *display.List, v scene.View, floor float64) {
	l.Pen(display.Lane, 0.22)
	l.Rect(0, floor, v.Width, v.Height-floor)
	l.Pen(display.Lane, 0.5)
	l.Rect(0, floor, v.Width, 1)
}

// Outdoors draws sky, clouds, hills and turf.
func Outdoors(l *display.List, v scene.View, floor float64) {
	Sky(l, v, floor)
	scale := Clamp(min(floor/110, v.Width/600), 0.5, 1.6)
	SpriteAt(l, 0.2*v.Width, 0.36*floor, scale).cloud()
	SpriteAt(l, 0.57*v.Width, 0.26*floor, 0.7*scale).Facing(-1).cloud()
	Hills(l, v, floor, min(0.42*floor, 0.12*v.Width), 0)
	Turf(l, v, floor)
}

func (s Sprite) cloud() {
	s.Pen(display.Paper, 12)
	s.Line(-22, 0, 22, 0)
	s.Disc(-7, 6, 11)
	s.Disc(9, 4, 8)
}

// Bricks draws a wall whose rows of bricks are a course high.
func Bricks(l *display.List, left, top, width, height, course float64) {
	l.Pen(display.Solid, 1)
	l.Rect(left, top, width, height)
	l.Pen(display.Paper, 0.45)
	across := math.Ceil(width / (2.2 * course))
	for row := 0.0; row*course < height; row++ {
		y := top + row*course
		if row > 0 {
			l.Rect(left, y, width, 1)
		}
		// Every other row starts with half a brick.
		for brick := 1 - math.Mod(row, 2)/2; brick < across && width > 7; brick++ {
			l.Rect(left+width*brick/across, y+1, 1, min(course, top+height-y)-1)
		}
	}
}

// Panel draws a card with round corners, on which a diagram can be read.
func Panel(l *display.List, left, top, width, height float64, edge display.Ink) {
	l.Pen(display.Paper, 1)
	l.Shape()
	roundBox(l, left, top, width, height)
	l.Stroke(edge, 1, 1.5, 0)
	l.Line()
	roundBox(l, left, top, width, height)
}

// roundBox adds the outline of a box with round corners to the line or shape just begun.
func roundBox(l *display.List, left, top, width, height float64) {
	const radius, pieces = 8.0, 3
	x0, y0, x1, y1 := left+radius, top+radius, left+width-radius, top+height-radius
	for corner, centre := range [...][2]float64{{x1, y1}, {x0, y1}, {x0, y0}, {x1, y0}} {
		for i := range pieces + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(corner) + float64(i)/pieces))
			l.To(centre[0]+radius*cos, centre[1]+radius*sin)
		}
	}
	l.To(x1+radius, y1)
}
