package scene

import (
	"math"

	"ticklab/sim/display"
)

// recentPresses is how many the readout and the marks cover.
const recentPresses = 20

// delay returns the ms from a recent press to the picture that shows it, on average.
func (s *steer) delay() float64 {
	waits, sum := &s.button.waits, 0.0
	n := min(waits.len(), recentPresses)
	for age := range n {
		sum += waits.back(age)
	}
	return ratio(sum, float64(n)) + s.drawDelay()
}

func (s *steer) Draw(l *display.List, v View) {
	floor := v.Height - 6
	scale := min((floor-headHeight)/50, 2)
	headroom := floor - headHeight - heroHeight*scale
	ground(l, v, floor)
	for mark := range 21 {
		l.Rect(v.across(0.03+0.047*float64(mark)), floor, 1, 4)
	}
	x := v.across(0.03 + 0.94*clamp(mix(s.was.x, s.at.x, v.Blend), 0, 1))
	y := func(height float64) float64 { return floor - headroom*clamp(height, 0, 1) }
	if s.manual && s.goal != s.at.x {
		l.Pen(display.Lane, 0.6)
		spriteAt(l, v.across(0.03+0.94*s.goal), floor, 1).fill(0, 0, -4, 7, 4, 7)
	}

	// The ghost hops at the very moment of each press.
	if t := (v.Wall - s.button.lastPress).Seconds(); s.button.pressed > 0 && t >= 0 && t < 2*hopSpeed/hopGravity {
		ghost := spriteAt(l, x, y(t*(hopSpeed-hopGravity*t/2)), scale)
		ghostPen(l)
		ghost.line(-9, 0, -9, 27, 9, 27, 9, 0, -9, 0)
	}
	stride := 0.0
	if s.at.x != s.was.x {
		stride = math.Sin(14 * s.shown(v.Blend))
	}
	spriteAt(l, x, y(mix(s.was.y, s.at.y, v.Blend)), scale).facing(s.facing).hero(display.Lane, stride)

	// Each press is a dot if it was seen once, a cross if never, and two dots if more.
	heading(l).Say("presses")
	pitch, outcomes := min(v.Width/30, 16), &s.button.outcomes
	shown := min(outcomes.len(), recentPresses)
	for i := range shown {
		x, y := inset+60+float64(i)*pitch, headline-4
		switch outcomes.back(shown - 1 - i) {
		case 0:
			failure(l, x, y)
		case 1:
			l.Pen(display.Lane, 1)
			l.Disc(x, y, 3)
		default:
			l.Pen(display.Alarm, 1)
			l.Disc(x, y-3.5, 2.75)
			l.Disc(x, y+3.5, 2.75)
		}
	}
	if v.Width >= 600 && s.button.waits.len() > 0 {
		aside(l, v).Say("press to picture ").Number(s.delay(), 0).Say(" ms")
	}
}

func (s *steer) Status(p Pace) Status {
	lost, of := s.button.outcomes.count(recentPresses, func(seen float64) bool { return seen == 0 })
	doubled, _ := s.button.outcomes.count(recentPresses, func(seen float64) bool { return seen > 1 })
	rates := "reads the button " + amount(p.FPS) + " times a second but steps " + amount(p.Steps) + " times, and "
	switch delay := amount(s.delay()) + " ms"; {
	case lost > 0 && lost >= doubled:
		return Status{Value: outOf(lost, of), Label: "lost", Failed: true, Why: rates + outOf(lost, of) + " presses came and went with no step to see them"}
	case doubled > 0:
		return Status{Value: outOf(doubled, of), Label: "twice", Failed: true, Why: rates + outOf(doubled, of) + " presses were seen by more than one step"}
	case of == 0:
		return Status{Value: "0", Label: "presses", Why: "is waiting for a press"}
	default:
		return Status{Value: delay, Label: "delay", Why: "sees each press once, and shows it " + delay + " later on average"}
	}
}
