package wallhug

import (
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// networkHeight is the CSS px under the hall in which a remote server and its wires are drawn.
const networkHeight = 32.0

// wired reports whether a picture shows the network.
func (w *wallhug) wired(v scene.View) bool { return w.remote && v.Height >= 2*networkHeight }

// drawNetwork draws, around a y, your clock, the wires, and the server with its own clock.
func (w *wallhug) drawNetwork(l *display.List, v scene.View, y float64) {
	const words = 104.0 // CSS px after the server
	s := &w.server
	left, right := art.Inset+56, min(v.Width-art.Inset-words-54, 0.55*v.Width)
	l.Pen(display.Muted, 1)
	l.Text(art.Inset, y+4, display.Left).Say("you")
	label := l.Text(right+58, y+4, display.Left)
	switch {
	case s.dedicated:
		label.Number(1/s.period().Seconds(), 0).Say(" ticks a second")
	case art.Roomy(v):
		label.Say("runs each command as it comes")
	default:
		label.Say("runs commands")
	}
	drawClock(l, left-16, y, w.wall, w.drift)
	art.Rack(l, right+4, y-art.RackHeight/2, s.ticks)
	drawClock(l, right+41, y, w.wall, 0)

	up, down := art.Wire{From: left, To: right, Y: y - 6}, art.Wire{From: right, To: left, Y: y + 6}
	up.Draw(l)
	down.Draw(l)
	if w.dropped() {
		l.Pen(display.Paper, 1)
		l.Rect((left+right)/2-14, y-12, 28, 24)
		l.Stroke(display.Alarm, 1, 2.5, 0)
		l.Cross((left+right)/2, y, 7)
		return
	}
	for n := s.sent - 1; n >= max(s.sent-inFlight, 0) && !art.Gone(s.commandPacket(n), w.wall); n-- {
		up.Packet(l, s.commandPacket(n), w.wall, display.Lane, 0)
	}
	for n := s.replied - 1; n >= max(s.replied-inFlight, 0) && !art.Gone(s.snapshotPacket(n), w.wall); n-- {
		down.Packet(l, s.snapshotPacket(n), w.wall, display.Solid, 0)
	}
}

// drawClock draws one that has drifted from a wall time. The drift is a wedge, and its limit half a turn.
func drawClock(l *display.List, x, y float64, wall, drift time.Duration) {
	const radius, pieces = 11.0, 12
	rim := func(at time.Duration) (float64, float64) {
		sin, cos := math.Sincos(math.Pi * float64(at%(2*driftLimit)) / float64(driftLimit))
		return x + radius*sin, y - radius*cos
	}
	drift = min(max(drift, -driftLimit), driftLimit)
	if drift.Abs() > driftShown {
		l.Pen(display.Alarm, 0.8)
		l.Shape(x, y)
		for i := range time.Duration(pieces + 1) {
			l.To(rim(wall + drift*i/pieces))
		}
	}
	l.Stroke(display.Text, 1, 1.5, 0)
	l.Ring(x, y, radius)
	l.Line(x, y)
	l.To(rim(wall + drift))
}

// driftShown is the least drift that is drawn. A sound loop is up to a frame out.
const driftShown = 120 * time.Millisecond

// drawDrift burns along the hall's wall like a fuse. The connection is lost when it reaches the end.
func (w *wallhug) drawDrift(l *display.List, v scene.View, top, height float64) {
	if w.drift.Abs() <= driftShown || w.dropped() {
		return
	}
	drawFuse(l, top, v.Width*min(float64(w.drift.Abs())/float64(driftLimit), 1), height)
}

func drawFuse(l *display.List, top, length, height float64) {
	l.Pen(display.Alarm, 1)
	l.Rect(0, top, length, height-1)
	l.Pen(display.Spark, 1)
	art.Burst(l, length, top+height/2, 7)
}
