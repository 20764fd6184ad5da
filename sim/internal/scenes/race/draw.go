package race

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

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
		s.List.Pen(display.Muted, 0.16)
		s.Fill(gryphonBody...)
		wing.Fill(gryphonWing...)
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
	s.List.Pen(display.Spark, 1)
	s.Fill(24, 14, 28, 13, 30, 9, 27, 10, 23, 9)
	s.List.Pen(display.Paper, 1)
	s.Disc(21, 13, 1)
}

func (r *race) Draw(l *display.List, v scene.View) {
	floor := v.Height - art.TurfDepth(v)
	scale := min((floor-art.HeadHeight)/54, v.Width/420, 2)
	y := (art.HeadHeight+floor)/2 + 2*scale
	art.Sky(l, v, floor)
	art.Turf(l, v, floor)
	l.Keep()

	// The landscape passes at the flyer's own speed, and the ghost keeps its place.
	shown, due := r.ShownSeconds(v.Blend), v.Due.Seconds()
	flown := r.flown.At(shown)
	art.Hills(l, v, floor, min(0.5*floor, 0.14*v.Width), flown/4)
	art.Forest(l, v, floor, 0.55*scale, flown, 0.35)
	ghost := 0.56 * v.Width
	timeScale, scaled := r.timeScale()
	if scaled {
		// The ghost keeps game time, so a post marks where both would be at full speed.
		post := ghost
		ghost = placeOf((timeScale-1)*v.Width, post, art.Inset+42*scale, v.Width-art.Inset-30*scale)
		drawFullSpeed(l, v, post, ghost, floor, scale)
	}
	flyer := placeOf(flown-r.flown.At(due), ghost, art.Inset+42*scale, v.Width-art.Inset-30*scale)
	r.drawTrail(l, flyer-44*scale, y-4*scale)
	flap := func(seconds float64) float64 { return 0.7 + 0.3*math.Cos(2*math.Pi*2*seconds) }
	drawGryphon(art.SpriteAt(l, ghost, y, scale), flap(due), true)
	drawGryphon(art.SpriteAt(l, flyer, y, scale), flap(shown), false)

	text, behind := art.Heading(l), r.behind()
	switch {
	case scaled && !r.pacing.Second.OffSpeed():
		text.Say("time scale ").Number(timeScale, 2).Say(", for the ghost too")
	case math.Abs(behind) <= 1+r.flown.Speed()*r.DT.Seconds():
		text.Say("level with the ghost")
	case behind > 0:
		text.Number(behind, 0).Say(" px behind the ghost")
	default:
		text.Number(-behind, 0).Say(" px ahead of the ghost")
	}
	if art.Roomy(v) {
		art.Aside(l, v).Say("one step ").Number(r.flown.Speed()*r.DT.Seconds(), 1).Say(" px")
	}
	if r.pacing.Second.OffSpeed() && math.Abs(flyer-ghost) > 24 {
		drawGap(l, display.Alarm, ghost, flyer, y+19*scale)
	}
}

func drawGap(l *display.List, ink display.Ink, from, to, y float64) {
	l.Stroke(ink, 1, 2, 0)
	art.Arrow(l, from, to, y)
}

func drawFlag(s art.Sprite) {
	s.Pen(display.Text, 1.4)
	s.Line(0, 0, 0, 40)
	s.List.Pen(display.Spark, 1)
	s.Fill(0, 40, 16, 35, 0, 29)
}

// drawFullSpeed plants a flag at one x, with an arrow to another and the animal of that speed.
func drawFullSpeed(l *display.List, v scene.View, x, to, floor, scale float64) {
	drawFlag(art.SpriteAt(l, x, floor, scale))
	side, align := 1.0, display.Left
	if to > x {
		side, align = -1, display.Right
	}
	l.Pen(display.Text, 1)
	l.Text(x+6*side, floor-6, align).Say("full speed")
	drawGap(l, display.Lane, x, to, floor-7)
	art.SpriteAt(l, x+side*(74+30*scale), floor, 0.8*scale).Tempo(v.Pace)
}

// placeOf returns the x of a flyer that leads the ghost by some px. A small lead is to
// scale, and a large one is squeezed to fit, so whoever leads is always on the right.
func placeOf(lead, ghost, left, right float64) float64 {
	room := max(right-ghost, 1)
	if lead < 0 {
		room = max(ghost-left, 1)
	}
	return ghost + lead*room/math.Hypot(lead, room)
}

// drawTrail leaves a dot behind the flyer for each of its newest pictures.
func (r *race) drawTrail(l *display.List, x, y float64) {
	l.Pen(display.Lane, 0.8)
	for age := 0; age < min(r.trail.Len(), 24) && x > 0; age++ {
		art.Dot(l, x-1, y+1.5, 3)
		x -= r.trail.Back(age) * r.flown.Speed()
	}
}
