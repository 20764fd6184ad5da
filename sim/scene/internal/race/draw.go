package race

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/art"
)

// lapLength is the px of one crossing, whatever the width of the picture.
const lapLength = 900.0

// The gryphon faces right: an eagle's head and talons, a lion's haunch and tail.
var (
	gryphonBody = []int8{
		-20, 2, -14, 4, -4, 3, 6, 5, 11, 9, 13, 13, 10, 18, 16, 16, 21, 16, 24, 14, 28, 13, 30, 9, 27, 10, 22, 9,
		20, 5, 20, 1, 18, 2, 17, -3, 14, -5, 19, -7, 23, -6, 26, -9, 22, -8, 23, -12, 20, -9, 17, -10, 8, -8, 0, -7, -8, -5,
		-11, -9, -17, -10, -22, -14, -27, -14, -26, -12, -23, -11, -20, -7, -22, -2, -20, 2,
	}
	gryphonWing = []int8{
		8, 0, 7, 9, 3, 16, -4, 21, -19, 25, -12, 19, -21, 19, -13, 15, -20, 13, -11, 10, -16, 7, -8, 5, -10, 2, -4, 0,
	}
)

// drawGryphon draws the flyer around the origin, 72 long and 46 high. Its wings are
// fully raised at a flap of 1.
func drawGryphon(s art.Sprite, flap float64, ghost bool) {
	wing := s
	wing.Y -= 3 * s.ScaleY
	wing.ScaleY *= flap
	if ghost {
		art.GhostPen(s.List)
		s.Line(gryphonBody...)
		wing.Line(gryphonWing...)
		return
	}
	far := wing
	far.X += 6 * s.ScaleX
	s.List.Pen(display.Lane, 0.4)
	far.Fill(gryphonWing...)
	s.List.Stroke(display.Lane, 1, 1.6*s.ScaleY, 0)
	s.Fill(gryphonBody...)
	wing.Fill(gryphonWing...)
	s.Line(-20, 1, -26, 0, -31, 2, -33, 6, -36, 8)
	s.Fill(-34, 8, -37, 11, -42, 9, -38, 6)
	s.List.Pen(display.Paper, 1)
	s.Disc(21, 13, 1)
}

func (r *race) Draw(l *display.List, v game.View) {
	floor := v.Height - 9
	scale := min((floor-art.HeadHeight)/50, v.Width/420, 1.8)
	y := (art.HeadHeight+floor)/2 + 5*scale
	x := func(px float64) float64 {
		return art.Mix(art.Inset+42*scale, v.Width-art.Inset-30*scale, art.Wrap(px, lapLength)/lapLength)
	}
	art.Ground(l, v, floor)
	for px := 0.0; px < lapLength; px += 100 {
		l.Rect(x(px), floor, 1, 5)
	}

	// A dot for each place in this lap at which a new picture was drawn.
	shown := r.ShownSeconds(v.Blend)
	l.Pen(display.Lane, 0.7)
	px := art.Wrap(r.distance(), lapLength)
	for age := 0; age < r.trail.Len() && px >= 0; age++ {
		l.Rect(x(px)-1, floor-4, 2, 2)
		px -= r.trail.Back(age) * r.flown.Speed()
	}
	flap := func(seconds float64) float64 { return 0.7 + 0.3*math.Cos(2*math.Pi*2*seconds) }
	due := v.Due.Seconds()
	drawGryphon(art.SpriteAt(l, x(r.flown.At(due)), y, scale), flap(due), true)
	drawGryphon(art.SpriteAt(l, x(r.flown.At(shown)), y, scale), flap(shown), false)

	// The course wraps, so without the laps a ghost that leads could seem to trail.
	lap := func(px float64) float64 { return 1 + math.Floor(px/lapLength) }
	text := art.Heading(l).Say("lap ").Number(lap(r.distance()), 0)
	if behind := r.behind(); math.Abs(behind) > 1+r.flown.Speed()*r.DT.Seconds() {
		text.Say(", ").Number(math.Abs(behind), 0)
		if behind > 0 {
			text.Say(" px behind the ghost")
		} else {
			text.Say(" px ahead of the ghost")
		}
		if ghost := lap(r.flown.At(due)); ghost != lap(r.distance()) {
			text.Say(" on lap ").Number(ghost, 0)
		}
	}
	if art.Roomy(v) {
		art.Aside(l, v).Say("one step ").Number(r.flown.Speed()*r.DT.Seconds(), 1).Say(" px")
	}
}
