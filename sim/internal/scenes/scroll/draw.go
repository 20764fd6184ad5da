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
		drawPlace(l, x, floor, scale)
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
	drawTear(l, line, v.Width)
}

func drawTear(l *display.List, line, width float64) {
	l.Stroke(display.Alarm, 1, 1, 4)
	l.Line(0, line, width, line)
	l.Pen(display.Paper, 1) // so that the word can be read in front of a tree
	l.Rect(width-art.Inset-34, line-7, 34, 14)
	l.Pen(display.Alarm, 1)
	l.Text(width-art.Inset-17, line+4, display.Centre).Say("tear")
}

func (s *scroll) drawSaucer(l *display.List, v scene.View, scale float64) {
	place := func(at float64) art.Sprite {
		return art.SpriteAt(l, art.Across(v, art.Clamp(0.15+0.7*at, 0.04, 0.96)), 3+8*scale, scale)
	}
	if s.streaking() {
		for age := range min(s.streak.Len(), 24) {
			drawStray(place(s.streak.Back(age)))
		}
	}
	drawShip(place(s.saucerAt(v.Blend)))
}

func drawHull(s art.Sprite, ink display.Ink, opacity float64) {
	s.List.Pen(ink, opacity)
	s.Fill(-16, -1, -8, 3, 8, 3, 16, -1, 8, -5, -8, -5)
	s.List.Pen(ink, opacity/3)
	s.Fill(-6, 3, -5, 6, -2, 8, 2, 8, 5, 6, 6, 3)
}

func drawShip(s art.Sprite) {
	drawHull(s, display.Text, 0.85)
	s.List.Pen(display.Paper, 1)
	for _, porthole := range [...]float64{-7, 0, 7} {
		s.Disc(porthole, -1, 1.4)
	}
}

// drawStray marks a place where a frame drew the saucer, and where it never was.
func drawStray(s art.Sprite) {
	drawHull(s, display.Alarm, 0.2)
	art.Failure(s.List, s.X, s.Y)
}

// drawMoves draws an arc for each of a few frames. An arc is as long as that frame moved the
// picture, magnified. A frame that did not move it is drawn as a ring.
func (s *scroll) drawMoves(l *display.List, v scene.View, top float64) {
	room := v.Height - top
	left, right := art.Inset, v.Width-art.Inset
	if art.Roomy(v) {
		l.Pen(display.Muted, 1)
		l.Text(left, top+room/2+4, display.Left).Say("one hop a frame")
		left += 112
	}
	drawHops(l, s.judder.sample[:min(s.judder.sampled, max(int((right-left)/36), 8))], left, right, top, room)
}

// drawHops fills a band of the picture with some moves, given newest first.
func drawHops(l *display.List, sample []move, left, right, top, room float64) {
	base, total := top+0.74*room, 0.0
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

// drawPlace marks, above a tree's height, where the tree should be.
func drawPlace(l *display.List, x, floor, scale float64) {
	l.Line(x, floor-35*scale, x, floor-43*scale)
}
