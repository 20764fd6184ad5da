package scene

import (
	"math"

	"ticklab/sim/display"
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

// gryphon draws the flyer around the origin, 72 long and 46 high. Its wings are
// fully raised at a flap of 1.
func (s sprite) gryphon(flap float64, ghost bool) {
	wing := s
	wing.y -= 3 * s.sy
	wing.sy *= flap
	if ghost {
		ghostPen(s.l)
		s.line(gryphonBody...)
		wing.line(gryphonWing...)
		return
	}
	far := wing
	far.x += 6 * s.sx
	s.l.Pen(display.Lane, 0.4)
	far.fill(gryphonWing...)
	s.l.Stroke(display.Lane, 1, 1.6*s.sy, 0)
	s.fill(gryphonBody...)
	wing.fill(gryphonWing...)
	s.line(-20, 1, -26, 0, -31, 2, -33, 6, -36, 8)
	s.fill(-34, 8, -37, 11, -42, 9, -38, 6)
	s.l.Pen(display.Paper, 1)
	s.disc(21, 13, 1)
}

func (r *race) Draw(l *display.List, v View) {
	floor := v.Height - 9
	scale := min((floor-headHeight)/50, v.Width/420, 1.8)
	y := (headHeight+floor)/2 + 5*scale
	x := func(px float64) float64 {
		return mix(inset+42*scale, v.Width-inset-30*scale, wrap(px, lapLength)/lapLength)
	}
	ground(l, v, floor)
	for px := 0.0; px < lapLength; px += 100 {
		l.Rect(x(px), floor, 1, 5)
	}

	// A dot for each place in this lap at which a new picture was drawn.
	shown := r.shown(v.Blend)
	l.Pen(display.Lane, 0.7)
	px := wrap(r.distance(), lapLength)
	for age := 0; age < r.trail.len() && px >= 0; age++ {
		l.Rect(x(px)-1, floor-4, 2, 2)
		px -= r.trail.back(age) * r.flown.speed
	}
	flap := func(seconds float64) float64 { return 0.7 + 0.3*math.Cos(2*math.Pi*2*seconds) }
	due := v.Due.Seconds()
	spriteAt(l, x(r.flown.at(due)), y, scale).gryphon(flap(due), true)
	spriteAt(l, x(r.flown.at(shown)), y, scale).gryphon(flap(shown), false)

	// The course wraps, so without the laps a ghost that leads could seem to trail.
	lap := func(px float64) float64 { return 1 + math.Floor(px/lapLength) }
	text := heading(l).Say("lap ").Number(lap(r.distance()), 0)
	if behind := r.behind(); math.Abs(behind) > 1+r.flown.speed*r.dt.Seconds() {
		text.Say(", ").Number(math.Abs(behind), 0)
		if behind > 0 {
			text.Say(" px behind the ghost")
		} else {
			text.Say(" px ahead of the ghost")
		}
		if ghost := lap(r.flown.at(due)); ghost != lap(r.distance()) {
			text.Say(" on lap ").Number(ghost, 0)
		}
	}
	if v.roomy() {
		aside(l, v).Say("one step ").Number(r.flown.speed*r.dt.Seconds(), 1).Say(" px")
	}
}

func (r *race) Status(p Pace) Status {
	second := r.pacing.second
	s := Status{Value: amount(r.flown.speed * p.Speed), Label: "px/s", Failed: second.offSpeed()}
	s.Why = "flies " + amount(r.flown.speed*r.dt.Seconds()) + " px a step, " + amount(p.Steps) + " times a second"
	if s.Failed {
		s.Why += ", which is " + percent(second.speed()) + " of the ghost's speed"
	} else if second.steps > 0 {
		s.Why += ", and so keeps the ghost's speed"
	}
	return s
}
