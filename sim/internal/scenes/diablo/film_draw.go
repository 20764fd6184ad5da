package diablo

import (
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
)

// drawFilm lays some recent frames side by side, each as wide as it took, with
// the number of the picture that it showed. A new picture is bright, and a repeat is pale.
func (d *diablo) drawFilm(l *display.List, left, right, height float64) {
	const top = art.HeadHeight
	perMilli := (right - left) / kit.Millis(kit.FilmSpan)
	cells := d.film.Cells()
	x := left
	for i, cell := range cells {
		width := min(kit.Millis(cell.Took)*perMilli, right-x)
		if width < 2 {
			break
		}
		drawCell(l, x, top, width, height, cell.Mark%swingPictures, i > 0 && cell.Mark == cells[i-1].Mark)
		x += width
	}
}

func drawCell(l *display.List, x, top, width, height float64, picture int64, repeat bool) {
	ground, ink, opacity := 1.0, display.Paper, 1.0
	if repeat {
		ground, ink, opacity = 0.14, display.Lane, 0.85
	}
	l.Pen(display.Lane, ground)
	l.Rect(x, top, width-1.5, height)
	x0, y := x+width/2-1, top+height/2
	l.Stroke(ink, opacity, 1.5, 0)
	switch {
	case width >= 2*height+8:
		l.Text(x0-3, y+4, display.Right).Number(float64(picture+1), 0)
		drawSword(l, x0+height/2, y, 0.36*height, picture)
	case width >= 14:
		l.Text(x0, y+4, display.Centre).Number(float64(picture+1), 0)
	}
}

// drawSword draws it small, around a point, as one of the swing's pictures holds it.
func drawSword(l *display.List, x, y, reach float64, picture int64) {
	sin, cos := math.Sincos(float64(swordAngles[picture]) * math.Pi / 180)
	l.Line(x-reach*cos, y+reach*sin, x+reach*cos, y-reach*sin)
	x, y = x-0.45*reach*cos, y+0.45*reach*sin
	l.Line(x-2.5*sin, y-2.5*cos, x+2.5*sin, y+2.5*cos)
}

// serverWidth is the CSS px that the server and its wire take.
const serverWidth = 110.0

// drawServer draws the server of a multiplayer game, which sends a snapshot in each of its steps.
func (d *diablo) drawServer(l *display.List, v scene.View, right float64) {
	const flight = 150 * time.Millisecond // only for the picture: the lane does not wait for them
	rack, behind := right-art.RackWidth, d.behindServer()
	art.Rack(l, rack, 6, d.steps+behind)
	wire := art.Wire{From: rack - 3, To: right - serverWidth + 4, Y: art.HeadHeight + 7}
	wire.Draw(l)
	if period := max(d.DT, flight/20); d.DT > 0 {
		for sent := v.Wall - v.Wall%period; sent > v.Wall-flight; sent -= period {
			packet := scene.Packet{Number: int64(sent / period), Sent: sent, Arrives: sent + flight, Snapshot: true}
			wire.Packet(l, packet, v.Wall, display.Solid, 0)
		}
	}
	l.Pen(display.Muted, 1)
	text := l.Text(rack-6, art.Headline, display.Right).Say("the server")
	if art.Roomy(v) {
		text.Say(" is at step ").Number(float64(d.steps+behind), 0).Say(", you at ").Number(float64(d.steps), 0)
	}
}
