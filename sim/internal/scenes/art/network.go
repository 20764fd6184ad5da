package art

import (
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/scene"
)

// Wire is a level stretch of a network, on which packets fly from one x to another.
type Wire struct{ From, To, Y float64 }

// wreckTime is how long a lost packet is seen to fall.
const wreckTime = 400 * time.Millisecond

// flightOf returns how long a packet is drawn for. One with no lag still gets a few frames.
func flightOf(p scene.Packet) time.Duration { return max(p.Arrives-p.Sent, 45*time.Millisecond) }

// Gone reports whether a packet has left the picture by a wall time.
func Gone(p scene.Packet, now time.Duration) bool {
	if p.Lost {
		return now >= p.Sent+flightOf(p)/2+wreckTime
	}
	return now >= p.Sent+flightOf(p)
}

// Draw draws the empty wire, with an arrowhead at its end.
func (w Wire) Draw(l *display.List) {
	back := w.To + math.Copysign(4, w.From-w.To)
	l.Stroke(display.Muted, 0.45, 1, 0)
	l.Line(w.From, w.Y, w.To, w.Y, back, w.Y-3, w.To, w.Y, back, w.Y+3)
}

// Packet draws one on its way: an input as a dart and a snapshot as a square. One that tells of a
// press is gold. A lost one becomes a cross half way, and falls. Packets that left together
// stand in a pile, in which this one has a place from 0.
func (w Wire) Packet(l *display.List, p scene.Packet, now time.Duration, ink display.Ink, place int) {
	if Gone(p, now) || now < p.Sent {
		return
	}
	part := float64(now-p.Sent) / float64(flightOf(p))
	if p.Lost && part >= 0.5 {
		fall := float64(now-p.Sent-flightOf(p)/2) / float64(wreckTime)
		l.Stroke(display.Alarm, 1-fall*fall, 1.75, 0)
		l.Cross(Mix(w.From, w.To, 0.5+0.2*fall), w.Y+14*fall*fall, 3.5)
		return
	}
	// A packet in every frame would seem to stand still, so each has a height of its own.
	x, y := Mix(w.From, w.To, 0.06+0.88*part), w.Y+2*math.Sin(2.4*float64(p.Number))
	if place > 0 {
		const tallest = 9
		y = w.Y + 3.5*float64((place%tallest+1)/2*(place%2*2-1))
		x += math.Copysign(4*float64(min(place/tallest, 3)), w.From-w.To)
	}
	size := 2.75
	if p.Press {
		l.Pen(display.Spark, 1)
		l.Disc(x, y, 6.5)
	}
	l.Pen(ink, 1)
	if p.Snapshot {
		l.Shape(x-size, y-size, x+size, y-size, x+size, y+size, x-size, y+size)
		return
	}
	ahead := math.Copysign(size, w.To-w.From)
	l.Shape(x+1.2*ahead, y, x-ahead, y-size, x-ahead, y+size)
}

// The size of a [Rack], in CSS pixels.
const (
	RackWidth  = 22.0
	RackHeight = 29.0
)

// Rack draws a server, with its top left corner at (x, y). Its light moves on with each tick.
func Rack(l *display.List, x, y float64, ticks int64) {
	const shelves, shelf = 3, (RackHeight + 1) / 3
	for row := range int64(shelves) {
		top := y + float64(row)*shelf
		l.Pen(display.Text, 1)
		l.Rect(x, top, RackWidth, shelf-1)
		l.Pen(display.Paper, 0.6)
		l.Rect(x+10, top+4, 9, 1)
		if ticks%shelves == row {
			l.Pen(display.Spark, 1)
		}
		l.Rect(x+3, top+3, 3, 3)
	}
}
