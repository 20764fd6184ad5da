package wallhug

import (
	"ticklab/sim/display"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/art"
	"ticklab/sim/scene/internal/kit"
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

func (w *wallhug) Draw(l *display.List, v game.View) {
	const brick, course = 28.0, 6.0
	scale := art.Clamp(min(v.Height/90, v.Width/400), 0.7, 1.9)
	spare := max(v.Height-170, 0) / 2 // a wider hall would only part the player from the ghost
	top, bottom := art.HeadHeight+2*course+1+spare, v.Height-course-3-spare
	h := hall{left: art.Inset + 6*scale, top: top + 11*scale, scale: scale}
	h.length, h.depth = v.Width-art.Inset-20*scale-h.left, bottom-top-22*scale
	l.Pen(display.Lane, 0.08)
	l.Rect(0, top, v.Width, bottom-top)
	for units := 0.0; units < hallLength; units += 100 {
		x, _ := h.at(kit.Vector{X: units})
		l.Rect(x, top, 1, bottom-top)
	}
	l.Pen(display.Solid, 0.8)
	for row, y := range [...]float64{top - 2*course, top - course, bottom + 1} {
		for x := -brick / 2 * float64(row%2); x < v.Width; x += brick {
			l.Rect(max(x, 0), y, min(x+brick-1, v.Width)-max(x, 0), course-1)
		}
	}
	l.Keep()

	// The ghost runs in the open, or under lag is the player as the server has it.
	lagged := w.remote && w.server.lag > 0
	ghost := kit.Vector{X: w.lap.x + runSpeed*(v.Due-w.lap.due).Seconds(), Y: hallWidth}
	if lagged {
		ghost = w.server.at
	}
	l.Pen(display.Muted, 0.16)
	h.sprite(l, ghost).Fill(marineOutline...)
	art.GhostPen(l)
	h.sprite(l, ghost).Line(marineOutline...)

	l.Pen(display.Lane, 0.7)
	if w.zigzag && w.xs.Len() > 1 {
		l.Line()
	}
	for age := range w.xs.Len() {
		if x, y := h.at(kit.Vector{X: w.xs.Back(age), Y: w.ys.Back(age)}); !w.zigzag {
			l.Rect(x-1, y-1, 2, 2)
		} else if w.xs.Len() > 1 {
			l.To(x, y)
		}
	}
	player := h.sprite(l, w.was.Plus(v.Blend, w.seen.at.Plus(-1, w.was)))
	if w.remote {
		w.drawServer(l, player, bottom)
	}
	l.Pen(display.Lane, 1)
	player.Fill(marineOutline...)
	l.Pen(display.Paper, 1)
	player.Disc(1, 0, 5.2)
	l.Pen(display.Spark, 1)
	player.Disc(1, 0, 4.2)
	w.drawWish(player)
	w.drawTrouble(l, h, player)
	w.drawCaption(l, v, lagged)
}

// drawServer stands a remote server in the hall's corner, with a wire to the player.
func (w *wallhug) drawServer(l *display.List, player art.Sprite, floor float64) {
	const width, shelf = 22.0, 8.0
	x, y := art.Inset, floor-3*shelf
	l.Stroke(display.Text, 0.5, 1, 3)
	l.Line(x+width, y, player.X, player.Y)
	for row := range 3 {
		top := y + float64(row)*shelf
		l.Pen(display.Text, 1)
		l.Rect(x, top, width, shelf-1)
		l.Pen(display.Spark, 1)
		l.Rect(x+3, top+2, 3, 3)
	}
	l.Pen(display.Text, 1)
	label := l.Text(x+width+6, floor-3, display.Left)
	if w.server.dedicated {
		label.Say("ticks at ").Number(1/w.server.period().Seconds(), 0).Say(" Hz")
	} else {
		label.Say("no tick")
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
		art.Failure(l, from, y)
		if to < from {
			l.Line(from-7, y, to, y, to+4, y-3, to, y, to+4, y+3)
		}
	}
}

func (w *wallhug) drawCaption(l *display.List, v game.View, lagged bool) {
	text := art.Heading(l)
	switch {
	case w.dropped():
		text.Say("connection lost; joining again")
	case w.drifting():
		text.Say("clock ").Number(w.drift.Abs().Seconds(), 1).Say(" s from the server's")
	case w.server.dedicated:
		text.Number(v.Steps, 0).Say(" commands/s, physics ").Number(1/w.server.period().Seconds(), 0).Say(" Hz")
	default:
		text.Number(v.Steps, 0).Say(" commands/s, physics ").Number(v.Steps, 0).Say(" Hz")
	}
	switch {
	case !art.Roomy(v):
	case lagged:
		art.Aside(l, v).Say("ghost: the player on the server")
	default:
		art.Aside(l, v).Say("ghost: ").Number(runSpeed, 0).Say(" units/s in the open")
	}
}
