package scroll

import (
	"math"
	"slices"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (s *scroll) Draw(l *display.List, v scene.View) {
	floor := v.Height - math.Round(art.Clamp(0.34*v.Height, 26, 90))
	art.Sky(l, v, floor)
	l.Pen(display.Lane, 0.5)
	l.Rect(0, floor, v.Width, 2)
	s.drawMoves(l, v, floor+2)
	l.Keep()

	panned, scale := s.panned.At(s.ShownSeconds(v.Blend)), min(floor/46, 3)
	if s.tears(v.Pace) {
		s.drawTorn(l, v, floor, scale, panned)
	} else {
		drawLandscape(l, v, floor, scale, panned)
	}
	// A dashed mark stands where each tree should be.
	art.GhostPen(l)
	for x := -art.Wrap(s.panned.At(v.Due.Seconds()), art.TreePitch); x < v.Width; x += art.TreePitch {
		l.Line(x, floor-35*scale, x, floor-43*scale)
	}
	if s.teleportsMatter() {
		s.drawSaucer(l, v, min(scale, 1.4))
	}
}

func drawLandscape(l *display.List, v scene.View, floor, scale, panned float64) {
	art.Hills(l, v, floor, 0.6*floor, panned/4) // far things move less, as in any side-scroller
	art.Forest(l, v, floor, scale, panned, 1)
	l.Pen(display.Solid, 0.8)
	const posts = art.TreePitch / 3
	for x := posts/2 - art.Wrap(panned, posts); x < v.Width; x += posts {
		l.Rect(x, floor-8*scale, 3, 8*scale)
	}
	l.Rect(0, floor-6*scale, v.Width, 1)
}

// drawTorn draws the refresh during which the newest frame came. A display is scanned from the
// top, so the frame before is above the line that the scan had reached, and the new one below.
func (s *scroll) drawTorn(l *display.List, v scene.View, floor, scale, panned float64) {
	// A scan's first and last lines are taken as those of the trees, where a tear can be seen.
	_, scanned := math.Modf(v.Wall.Seconds()*v.Refresh + 1e-6)
	line := math.Round(floor - 34*scale*(1-scanned))
	l.Between(0, line, func() { drawLandscape(l, v, floor, scale, panned-s.tearWidth()) })
	l.Between(line, floor, func() { drawLandscape(l, v, floor, scale, panned) })
	l.Stroke(display.Alarm, 1, 1, 4)
	l.Line(0, line, v.Width, line)
	l.Pen(display.Paper, 1) // so that the word can be read in front of a tree
	l.Rect(v.Width-art.Inset-34, line-7, 34, 14)
	l.Pen(display.Alarm, 1)
	l.Text(v.Width-art.Inset-17, line+4, display.Centre).Say("tear")
}

func (s *scroll) drawSaucer(l *display.List, v scene.View, scale float64) {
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

// drawMoves draws an arc for each of a few frames. An arc is as long as that frame moved the
// picture, magnified. A frame that did not move it is drawn as a ring.
func (s *scroll) drawMoves(l *display.List, v scene.View, top float64) {
	room := v.Height - top
	base, left, right := top+0.74*room, art.Inset, v.Width-art.Inset
	if art.Roomy(v) {
		l.Pen(display.Muted, 1)
		l.Text(left, top+room/2+4, display.Left).Say("one hop a frame")
		left += 112
	}
	sample := s.judder.sample[:min(s.judder.sampled, max(int((right-left)/36), 8))]
	total := 0.0
	for _, m := range sample {
		total += math.Abs(m.seconds)
	}
	if total <= stillMove {
		return
	}
	radius, loop := art.Clamp(room/11, 2.5, 5), 0.0
	x, perSecond := left+radius, (right-left-2*radius)/total
	l.Pen(display.Lane, 1)
	l.Disc(x, base, radius)
	for _, m := range slices.Backward(sample) {
		length := math.Abs(m.seconds) * perSecond
		l.Stroke(art.InkOf(m.uneven), 1, 1.5, 0)
		if length < 1 {
			loop = min(max(loop+3, 0.2*room), 0.34*room)
			l.Stroke(display.Alarm, 1, 2, 0)
			l.Ring(x, base-loop, loop)
			l.Disc(x, base, radius)
			continue
		}
		if m.uneven {
			l.Stroke(display.Alarm, 1, 3, 0)
		}
		art.Hop(l, x, x+length, base, min(0.3*length, 0.6*room))
		x, loop = x+length, 0
		l.Disc(x, base, radius)
	}
}
