package wallhug

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
)

// hall maps the scene on to its picture. The width of the hall is exaggerated, or
// a zigzag could not be seen.
type hall struct{ left, length, top, depth, scale float64 }

func (h hall) at(p kit.Vector) (x, y float64) {
	return h.left + h.length*art.Wrap(p.X, hallLength)/hallLength, h.top + h.depth*art.Clamp(p.Y/hallWidth, 0, 1)
}

func (h hall) sprite(l *display.List, p kit.Vector) art.Sprite {
	x, y := h.at(p)
	return art.SpriteAt(l, x, y, h.scale)
}

// marineOutline is a player from above, facing right: shoulders, arms and a gun.
var marineOutline = []int8{-5, -5, -4, -9, 0, -11, 5, -9, 10, -5, 19, -5, 19, -2, 12, -2, 9, 3, 5, 9, 0, 11, -4, 9, -5, 5, -5, -5}

func (w *wallhug) Draw(l *display.List, v scene.View) {
	const brick, course = 28.0, 6.0
	height, courses := v.Height, 2.0 // of the hall with its heading, and of its far wall
	wired := w.wired(v)
	if wired {
		height, courses = v.Height-networkHeight+course-1, 1
	}
	scale := art.Clamp(min(height/90, v.Width/400), 0.7, 1.9)
	spare := max(height-170, 0) / 2 // a wider hall would only part the player from the pacer
	top, bottom := art.HeadHeight+courses*course+1+spare, height-course-3-spare
	h := hall{left: art.Inset + 6*scale, top: top + 11*scale, scale: scale}
	h.length, h.depth = v.Width-art.Inset-20*scale-h.left, max(bottom-top-22*scale, 0)
	l.Pen(display.Lane, 0.08)
	l.Rect(0, top, v.Width, bottom-top)
	for units := 0.0; units < hallLength; units += 100 {
		x, _ := h.at(kit.Vector{X: units})
		l.Rect(x, top, 1, bottom-top)
	}
	l.Pen(display.Solid, 0.8)
	for row, y := range [...]float64{top - 2*course, top - course, bottom + 1} {
		if wired && row != 1 {
			continue // the network needs their room
		}
		for x := -brick / 2 * float64(row%2); x < v.Width; x += brick {
			l.Rect(max(x, 0), y, min(x+brick-1, v.Width)-max(x, 0), course-1)
		}
	}
	l.Keep()

	// The dashed ghost is always the player as the server has it. Where that says nothing new,
	// a grey pacer runs straight in the open.
	disputed := w.disputed()
	if disputed {
		drawGhost(h.sprite(l, w.server.at))
	} else {
		drawPacer(h.sprite(l, kit.Vector{X: w.lap.x + runSpeed*(v.Due-w.lap.due).Seconds(), Y: hallWidth}))
	}

	l.Pen(display.Lane, 0.7)
	if w.zigzag && w.xs.Len() > 1 {
		l.Line()
	}
	for age := range w.xs.Len() {
		if x, y := h.at(kit.Vector{X: w.xs.Back(age), Y: w.ys.Back(age)}); !w.zigzag {
			art.Dot(l, x, y, 2)
		} else if w.xs.Len() > 1 {
			l.To(x, y)
		}
	}
	player := h.sprite(l, w.was.Plus(v.Blend, w.seen.at.Plus(-1, w.was)))
	if wired {
		w.drawNetwork(l, v, bottom+networkHeight/2+1)
	}
	w.drawDrift(l, v, top-course, course)
	w.drawRocket(l, h)
	w.drawPlayer(player)
	w.drawTrouble(l, h, player)
	w.drawCaption(l, v, disputed)
}

// disputed reports whether the server can have the player somewhere else.
func (w *wallhug) disputed() bool { return w.remote && (w.server.lag > 0 || w.server.blasts) }

func drawGhost(s art.Sprite) {
	art.GhostPen(s.List)
	s.Line(marineOutline...)
}

func drawPacer(s art.Sprite) {
	s.List.Pen(display.Solid, 0.45)
	s.Fill(marineOutline...)
	s.List.Pen(display.Paper, 0.8)
	s.Disc(1, 0, 4.2)
}

func (w *wallhug) drawPlayer(s art.Sprite) {
	s.List.Pen(display.Lane, 1)
	s.Fill(marineOutline...)
	s.List.Pen(display.Paper, 1)
	s.Disc(1, 0, 5.2)
	s.List.Pen(display.Spark, 1)
	s.Disc(1, 0, 4.2)
	w.drawWish(s)
}

func drawMissile(s art.Sprite) {
	s.List.Pen(display.Spark, 1)
	s.Fill(14, 3, 34, 0, 14, -3)
	s.List.Pen(display.Text, 1)
	s.Fill(-4, 0, 1, 3, 10, 3, 15, 6, 14, 0, 15, -6, 10, -3, 1, -3)
}

// drawRocket draws the one that is about to strike the server's player, or its blast.
func (w *wallhug) drawRocket(l *display.List, h hall) {
	const (
		speed           = 1000.0 // units/s, as in Quake
		flight, lingers = 600 * time.Millisecond, 900 * time.Millisecond
	)
	s := &w.server
	if !s.blasts {
		return
	}
	since := s.age % blastPeriod
	if left := (blastPeriod - since).Seconds(); since > blastPeriod-flight {
		x, y := h.at(s.at)
		drawMissile(art.SpriteAt(l, x+(s.velocity.X+speed)*left*h.length/hallLength+16*h.scale, y, h.scale))
	} else if since < lingers && s.blast != (kit.Vector{}) {
		fade := 1 - float64(since)/float64(lingers)
		x, y := h.at(s.blast)
		l.Pen(display.Spark, 0.25+0.75*fade)
		art.Burst(l, x+20*h.scale, y, (15+10*fade)*h.scale)
	}
}

// drawWish points an arrow where the player is pushing.
func (w *wallhug) drawWish(s art.Sprite) {
	along, up := w.wish.X, -w.wish.Y
	if w.zigzag && w.commands%2 == 0 {
		up = -up
	}
	point := func(reach, aside float64) { s.To(reach*along-aside*up, reach*up+aside*along) }
	s.List.Stroke(display.Text, 1, 1.5, 0)
	s.List.Line()
	point(7, 0)
	point(15, 0)
	s.List.Shape()
	point(19, 0)
	point(13, 3)
	point(13, -3)
}

func (w *wallhug) drawTrouble(l *display.List, h hall, player art.Sprite) {
	y := player.Y + 11*h.scale + 7
	if w.dropped() {
		art.Failure(l, player.X, y)
	} else if w.corrected() {
		from, _ := h.at(w.correction.from)
		to, _ := h.at(w.correction.to)
		drawCorrection(l, from, to, y)
	}
}

func drawCorrection(l *display.List, from, to, y float64) {
	art.Failure(l, from, y)
	if to < from {
		l.Line(from-7, y, to, y, to+4, y-3, to, y, to+4, y+3)
	}
}

func (w *wallhug) drawCaption(l *display.List, v scene.View, disputed bool) {
	text := art.Heading(l)
	switch {
	case w.dropped():
		text.Say("connection lost; joining again")
	case w.drifting():
		text.Say("clock ").Number(w.drift.Abs().Seconds(), 1).Say(" s from the server's; dropped at ").Number(driftLimit.Seconds(), 0).Say(" s")
	case disputed && !art.Roomy(v):
		text.Say("dashed: the player on the server")
	case w.server.dedicated:
		text.Number(v.Steps, 0).Say(" commands/s, physics ").Number(1/w.server.period().Seconds(), 0).Say(" Hz")
	default:
		text.Number(v.Steps, 0).Say(" commands/s, physics ").Number(v.Steps, 0).Say(" Hz")
	}
	switch {
	case !art.Roomy(v):
	case disputed:
		art.Aside(l, v).Say("dashed: the player on the server")
	default:
		art.Aside(l, v).Say("grey: ").Number(runSpeed, 0).Say(" units/s in the open")
	}
}
