package scroll

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/art"
)

func (s *scroll) Draw(l *display.List, v game.View) {
	plot := art.Clamp(v.Height/5, 18, 34)
	floor := v.Height - plot - 6
	panned := s.panned.At(s.ShownSeconds(v.Blend))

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
	for x := -art.Wrap(panned, pitch) - pitch; x < v.Width+pitch; x += pitch {
		l.Pen(display.Lane, 0.85)
		art.SpriteAt(l, x, floor, scale).Fill(-2, 0, -2, 5, -11, 5, -5, 14, -8, 14, -3, 23, -5, 23, 0, 34, 5, 23, 3, 23, 8, 14, 5, 14, 11, 5, 2, 5, 2, 0)
		l.Pen(display.Solid, 0.8)
		for post := 1.0; post < 5; post++ {
			l.Rect(x+post*pitch/5, floor-8*scale, 2, 8*scale)
		}
	}
	// A dashed mark stands where each tree should be.
	art.GhostPen(l)
	for x := -art.Wrap(s.panned.At(v.Due.Seconds()), pitch); x < v.Width; x += pitch {
		l.Line(x, floor-33*scale, x, floor-43*scale)
	}
	art.Ground(l, v, floor)
	if s.period > 0 {
		s.drawSaucer(l, v, min(scale, 1.3))
	}
	s.drawMoves(l, v, plot)
}

func (s *scroll) drawSaucer(l *display.List, v game.View, scale float64) {
	saucer := func(at float64, ink display.Ink, opacity float64) art.Sprite {
		figure := art.SpriteAt(l, art.Across(v, art.Clamp(0.15+0.7*at, 0.04, 0.96)), 3+8*scale, scale)
		l.Pen(ink, opacity)
		figure.Fill(-16, -1, -8, 3, 8, 3, 16, -1, 8, -5, -8, -5)
		l.Pen(ink, opacity/3)
		figure.Fill(-6, 3, -5, 6, -2, 8, 2, 8, 5, 6, 6, 3)
		return figure
	}
	if s.streaking() {
		for age := range min(s.streak.Len(), 24) {
			figure := saucer(s.streak.Back(age), display.Alarm, 0.2)
			art.Failure(l, figure.X, figure.Y)
		}
	}
	figure := saucer(s.saucerAt(v.Blend), display.Text, 0.85)
	l.Pen(display.Paper, 1)
	for _, porthole := range [...]float64{-7, 0, 7} {
		figure.Disc(porthole, -1, 1.4)
	}
}

// drawMoves plots how far each frame moved the picture, newest on the right.
func (s *scroll) drawMoves(l *display.List, v game.View, height float64) {
	base, left := v.Height-4, art.Inset+92
	l.Pen(display.Muted, 1)
	l.Text(art.Inset, base-height/2+5, display.Left).Say("move a frame")
	pitch := max(math.Floor((v.Width-art.Inset-left)/judderFrames), 4)
	frames := min(s.moves.Len(), int((v.Width-art.Inset-left)/pitch))
	point := func(age int) (x, y float64) {
		return v.Width - art.Inset - 3 - float64(age)*pitch, base - 2 - (height-6)*art.Clamp(s.moves.Back(age)/2, 0, 1)
	}
	art.GhostPen(l)
	l.Line(left, base-2-(height-6)/2, v.Width-art.Inset, base-2-(height-6)/2)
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
