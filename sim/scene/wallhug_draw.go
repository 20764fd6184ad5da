package scene

import (
	"time"

	"ticklab/sim/display"
)

// hall maps the scene on to its picture. The width of the hall is exaggerated, or
// a zigzag could not be seen.
type hall struct{ left, length, top, depth, scale float64 }

func (h hall) at(p vector) (x, y float64) {
	return h.left + h.length*wrap(p.x, hallLength)/hallLength, h.top + h.depth*clamp(p.y/hallWidth, 0, 1)
}

func (h hall) sprite(l *display.List, p vector) sprite {
	x, y := h.at(p)
	return spriteAt(l, x, y, h.scale)
}

// marineOutline is a player from above, facing right: shoulders, arms and a gun.
var marineOutline = []int8{-5, -5, -4, -9, 0, -11, 5, -9, 10, -5, 19, -5, 19, -2, 12, -2, 9, 3, 5, 9, 0, 11, -4, 9, -5, 5, -5, -5}

func (w *wallhug) corrected() bool {
	return w.corrections > 0 && w.wall-w.correction.at < 1500*time.Millisecond
}

func (w *wallhug) drifting() bool { return w.drift.Abs() > 250*time.Millisecond }

func (w *wallhug) Draw(l *display.List, v View) {
	const brick, course = 28.0, 6.0
	scale := clamp(min(v.Height/100, v.Width/400), 0.7, 1.7)
	spare := max(v.Height-170, 0) / 2 // a wider hall would only part the player from the ghost
	top, bottom := headHeight+2*course+1+spare, v.Height-course-3-spare
	h := hall{left: inset + 6*scale, top: top + 11*scale, scale: scale}
	h.length, h.depth = v.Width-inset-20*scale-h.left, bottom-top-22*scale
	l.Pen(display.Rule, 0.6)
	for units := 0.0; units < hallLength; units += 100 {
		x, _ := h.at(vector{x: units})
		l.Rect(x, top, 1, bottom-top)
	}
	l.Pen(display.Solid, 0.35)
	for row, y := range [...]float64{top - 2*course, top - course, bottom + 1} {
		for x := -brick / 2 * float64(row%2); x < v.Width; x += brick {
			l.Rect(max(x, 0), y, min(x+brick-1, v.Width)-max(x, 0), course-1)
		}
	}

	// The ghost runs in the open, unless there is a server's word to compare with.
	lagged := w.remote && w.server.lag > 0
	ghost := vector{w.lap.x + runSpeed*(v.Due-w.lap.due).Seconds(), hallWidth}
	if lagged {
		ghost = w.server.at
	}
	ghostPen(l)
	h.sprite(l, ghost).line(marineOutline...)

	l.Pen(display.Lane, 0.7)
	if w.zigzag && w.xs.len() > 1 {
		l.Line()
	}
	for age := range w.xs.len() {
		if x, y := h.at(vector{w.xs.back(age), w.ys.back(age)}); !w.zigzag {
			l.Rect(x-1, y-1, 2, 2)
		} else if w.xs.len() > 1 {
			l.To(x, y)
		}
	}
	player := h.sprite(l, w.was.plus(v.Blend, w.seen.at.plus(-1, w.was)))
	l.Pen(display.Lane, 1)
	player.fill(marineOutline...)
	l.Pen(display.Paper, 1)
	player.disc(1, 0, 5.2)
	l.Pen(display.Lane, 1)
	player.disc(1, 0, 4.2)
	w.drawWish(player)
	w.drawTrouble(l, h, player)
	w.drawCaption(l, v, lagged)
}

// drawWish points an arrow where the player is pushing.
func (w *wallhug) drawWish(s sprite) {
	along, up := w.wish.x, -w.wish.y
	if w.zigzag && w.commands%2 == 0 {
		up = -up
	}
	point := func(reach, aside float64) { s.to(reach*along-aside*up, reach*up+aside*along) }
	s.l.Stroke(display.Text, 1, 1.5, 0)
	s.l.Line()
	point(7, 0)
	point(15, 0)
	s.l.Shape()
	point(19, 0)
	point(13, 3)
	point(13, -3)
}

func (w *wallhug) drawTrouble(l *display.List, h hall, player sprite) {
	y := player.y + 11*h.scale + 7
	if w.dropped() {
		failure(l, player.x, y)
	} else if w.corrected() {
		from, _ := h.at(w.correction.from)
		to, _ := h.at(w.correction.to)
		failure(l, from, y)
		if to < from {
			l.Line(from-7, y, to, y, to+4, y-3, to, y, to+4, y+3)
		}
	}
}

func (w *wallhug) drawCaption(l *display.List, v View, lagged bool) {
	text := heading(l)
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
	case !v.roomy():
	case lagged:
		aside(l, v).Say("ghost: the player on the server")
	default:
		aside(l, v).Say("ghost: ").Number(runSpeed, 0).Say(" units/s in the open")
	}
}

func (w *wallhug) Status(p Pace) Status {
	s, speed := &w.server, amount(w.server.speed)
	failed := func(value, label, why string) Status { return Status{label, value, true, why} }
	switch drift, delay := tenths(w.drift.Abs().Seconds())+" s", amount(millis(w.delay))+" ms"; {
	case w.dropped():
		return failed("dropped", "", "was dropped by the server, because its clock had drifted by over "+amount(driftLimit.Seconds())+" s")
	case w.drifting():
		return failed(drift, "adrift", "runs at "+percent(p.Speed)+" of the server's speed, and their clocks are "+drift+" apart")
	case w.corrected():
		jump := amount(w.correction.size())
		return failed(jump, "unit jump", "predicted wrongly, so the player jumped "+jump+" units when the server's word came")
	case s.dedicated && s.work > s.ticrate:
		return failed(speed, "units/s", "has a server that manages "+amount(1/s.work.Seconds())+" of its "+amount(1/s.ticrate.Seconds())+
			" ticks a second, and moves at "+speed+" units/s")
	case w.delay > 100*time.Millisecond && s.lag > 0:
		return failed(delay, "late", "waits for the server, so each command shows "+delay+" after it was given")
	}
	rate := p.Steps
	if s.dedicated {
		rate = 1 / s.period().Seconds()
	}
	return Status{Value: speed, Label: "units/s",
		Why: "reaches " + speed + " units/s with physics at " + amount(rate) + " Hz, against " + amount(runSpeed) + " running straight in the open"}
}
