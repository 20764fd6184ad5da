package scene

import (
	"math"

	"ticklab/sim/display"
)

// judderFrames is how many of the newest frames the plot and the readout cover.
const judderFrames = 120

// waverLimit is how far the shortest move may fall below the longest, as a share of
// it. Timestamps in whole ms stay within it at 60 and 120 Hz.
const waverLimit = 0.25

func (s *scroll) streaking() bool { return s.streaks > 0 && s.streaked == s.teleports && s.period > 0 }

func (s *scroll) Draw(l *display.List, v View) {
	plot := clamp(v.Height/5, 18, 34)
	floor := v.Height - plot - 6
	panned := s.panned.at(s.shown(v.Blend))

	// Far things move less, as in any side-scroller.
	l.Pen(display.Lane, 0.12)
	l.Shape(v.Width, floor, 0, floor)
	for i := 0.0; i <= 96; i++ {
		x := v.Width * i / 96
		along := x + panned/4
		l.To(x, floor*(0.6-0.15*math.Sin(along/83)-0.08*math.Sin(along/31)))
	}
	scale := min(floor/62, 2)
	const pitch = 150.0
	for x := -wrap(panned, pitch) - pitch; x < v.Width+pitch; x += pitch {
		l.Pen(display.Lane, 0.85)
		spriteAt(l, x, floor, scale).fill(-2, 0, -2, 5, -11, 5, -5, 14, -8, 14, -3, 23, -5, 23, 0, 34, 5, 23, 3, 23, 8, 14, 5, 14, 11, 5, 2, 5, 2, 0)
		l.Pen(display.Solid, 0.8)
		for post := 1.0; post < 5; post++ {
			l.Rect(x+post*pitch/5, floor-8*scale, 2, 8*scale)
		}
	}
	// A dashed mark stands where each tree should be.
	ghostPen(l)
	for x := -wrap(s.panned.at(v.Due.Seconds()), pitch); x < v.Width; x += pitch {
		l.Line(x, floor-33*scale, x, floor-43*scale)
	}
	ground(l, v, floor)
	if s.period > 0 {
		s.drawSaucer(l, v, min(scale, 1.3))
	}
	s.drawMoves(l, v, plot)
}

func (s *scroll) drawSaucer(l *display.List, v View, scale float64) {
	saucer := func(at float64, ink display.Ink, opacity float64) sprite {
		figure := spriteAt(l, v.across(clamp(0.15+0.7*at, 0.04, 0.96)), 3+8*scale, scale)
		l.Pen(ink, opacity)
		figure.fill(-16, -1, -8, 3, 8, 3, 16, -1, 8, -5, -8, -5)
		l.Pen(ink, opacity/3)
		figure.fill(-6, 3, -5, 6, -2, 8, 2, 8, 5, 6, 6, 3)
		return figure
	}
	if s.streaking() {
		for age := range min(s.streak.len(), 24) {
			figure := saucer(s.streak.back(age), display.Alarm, 0.2)
			failure(l, figure.x, figure.y)
		}
	}
	figure := saucer(s.saucerAt(v.Blend), display.Text, 0.85)
	l.Pen(display.Paper, 1)
	for _, porthole := range [...]float64{-7, 0, 7} {
		figure.disc(porthole, -1, 1.4)
	}
}

// drawMoves plots how far each frame moved the picture, newest on the right.
func (s *scroll) drawMoves(l *display.List, v View, height float64) {
	base, left := v.Height-4, inset+92
	l.Pen(display.Muted, 1)
	l.Text(inset, base-height/2+5, display.Left).Say("move a frame")
	pitch := max(math.Floor((v.Width-inset-left)/judderFrames), 4)
	frames := min(s.moves.len(), int((v.Width-inset-left)/pitch))
	point := func(age int) (x, y float64) {
		return v.Width - inset - 3 - float64(age)*pitch, base - 2 - (height-6)*clamp(s.moves.back(age)/2, 0, 1)
	}
	ghostPen(l)
	l.Line(left, base-2-(height-6)/2, v.Width-inset, base-2-(height-6)/2)
	l.Pen(display.Lane, 1)
	for age := range frames {
		if x, y := point(age); !s.repeats(age) && !s.jumps(age) {
			l.Rect(x-1.5, y-1.5, 3, 3)
		}
	}
	l.Stroke(display.Alarm, 1, 1.25, 0)
	for age := range frames {
		if x, y := point(age); s.repeats(age) || s.jumps(age) {
			l.Cross(x, y, 2.5)
		}
	}
}

func (s *scroll) Status(Pace) Status {
	repeated, jumped, frames := 0, 0, min(s.moves.len(), judderFrames)
	least, most := math.Inf(1), 0.0
	for age := range frames {
		least, most = min(least, s.moves.back(age)), max(most, s.moves.back(age))
		if s.repeats(age) {
			repeated++
		} else if s.jumps(age) {
			jumped++
		}
	}
	status := Status{Value: amount(float64(repeated + jumped)), Label: "uneven", Failed: repeated+jumped > 0}
	recent := " of its last " + amount(float64(frames)) + " frames"
	switch {
	case s.streaking():
		n := amount(float64(s.streak.added))
		return Status{Value: n, Label: "astray", Failed: true,
			Why: "blended across the teleport, and drew the saucer where it never was in " + n + " frames"}
	case repeated > 0 && jumped > 0:
		status.Why = "stood still in " + amount(float64(repeated)) + recent + ", and moved much too far in " + amount(float64(jumped))
	case repeated > 0:
		status.Why = "stood still in " + amount(float64(repeated)) + recent + ", which shows as judder"
	case jumped > 0:
		status.Why = "moved much too far in " + amount(float64(jumped)) + recent + ", which shows as a hiccup"
	case most-least > waverLimit*most:
		return Status{Value: amount(100*least) + "–" + percent(most), Label: "move", Failed: true,
			Why: "moved the picture by " + percent(least) + " to " + percent(most) + " of the right distance from frame to frame, which shows as judder"}
	default:
		status.Why = "moved the picture evenly in all" + recent
	}
	return status
}
