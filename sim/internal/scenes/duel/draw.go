package duel

import (
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// inks are the players' colours.
var inks = [2]display.Ink{you: display.Lane, them: display.Text}

// plan is the layout of a picture, in CSS px.
type plan struct {
	columns
	top, height float64 // of the screens
	foot        float64 // the baseline of the line under them, or 0 if there is no room for it
	right       float64
}

func planOf(v scene.View) plan {
	const footHeight, roomForFoot = 17.0, 88.0
	p := plan{columns: columnsOf(v.Width), right: v.Width - 8}
	room := v.Height - 3
	if v.Height >= roomForFoot {
		room -= footHeight
	}
	p.height = math.Floor(min(room, 0.85*p.width))
	p.top = 2 + math.Floor((room-p.height)/2)
	if v.Height >= roomForFoot {
		p.foot = p.top + p.height + footHeight - 3
	}
	return p
}

// street returns the screen in a column, from 0 to 2.
func (p plan) street(l *display.List, column float64) street {
	return streetIn(l, p.left+column*(p.width+p.gap), p.top, p.width, p.height)
}

// corner starts the text at the bottom right of a picture that has only your screen.
func (p plan) corner(l *display.List) display.Phrase {
	return l.Text(p.right, max(p.foot, p.top+p.height-2), display.Right)
}

// overWires starts the name of the other machine, in a picture that has only your screen.
func (p plan) overWires(l *display.List) display.Phrase {
	return l.Text(p.right, max(p.top+10, p.top+p.height/2-32), display.Right)
}

// wires returns the ways out and back between two x, around a y.
func (p plan) wires(from, to, y float64) (out, back art.Wire) {
	apart, pad := art.Clamp(p.height/5, 11, 20), math.Copysign(3, to-from)
	return art.Wire{From: from + pad, To: to - pad, Y: y - apart}, art.Wire{From: to - pad, To: from + pad, Y: y + apart}
}

func (d *duel) Draw(l *display.List, v scene.View) {
	p := planOf(v)
	yours, theirs := p.street(l, 0), p.street(l, 2)
	yours.drawScenery(you)
	if p.all {
		theirs.drawScenery(them)
	}
	if p.all && d.hasServer() {
		p.street(l, 1).drawGrid()
	}
	l.Keep()

	if d.hasServer() {
		d.drawWithServer(l, p)
	} else {
		d.drawBetweenPeers(l, p)
	}
	covered := d.covered > 0 && d.wall-d.coveredAt < verdictShown
	if p.all {
		d.drawScreen(theirs, them, 1)
		if covered {
			theirs.sign(display.Alarm, "I was behind the wall!")
		} else {
			theirs.title().Say("their screen")
		}
		if d.desynced > 0 && !d.pilot.manual {
			theirs.score().Count(d.players[them].screen.hits[you], "hit")
		}
	}
	d.drawScreen(yours, you, v.Blend)
	switch r := &d.round; {
	case d.cutOff():
		yours.sign(display.Alarm, "connection lost")
	case r.wonBy(you):
		yours.sign(display.Lane, "You win the round!")
	case r.wonBy(them):
		yours.sign(display.Text, "They win the round")
	case covered && !p.all && !d.pilot.manual:
		yours.sign(display.Alarm, "they were behind the wall")
	case d.pilot.manual && r.score == [2]int64{}:
		yours.title().Say("your screen")
		yours.score().Say("first to ").Number(roundHits, 0).Say(" hits")
	case d.pilot.manual:
		yours.title().Say("your screen")
		yours.score().Say("you ").Number(float64(r.score[you]), 0).Say(", they ").Number(float64(r.score[them]), 0)
	default:
		yours.title().Say("your screen")
		yours.score().Count(d.players[you].screen.hits[you], "hit")
	}
}

// drawTraffic draws a wire with the packets that are on it.
func (d *duel) drawTraffic(l *display.List, way art.Wire, w *wire, ink display.Ink) {
	way.Draw(l)
	// The longest lag and jitter, and the fall of a lost packet, take less than this.
	since := d.wall - 1500*time.Millisecond
	first := w.sent
	for first > w.oldest() && w.at(first-1).sent >= since {
		first--
	}
	for _, presses := range [...]bool{false, true} { // which go on top
		place := 0
		for n := first; n < w.sent; n++ {
			if place++; n == first || w.at(n).sent != w.at(n-1).sent {
				place = 0
			}
			if w.at(n).press == presses {
				way.Packet(l, w.describe(n), d.wall, ink, place)
			}
		}
	}
}

// drawWireWords says how long a wire is, or that a burst has just gone into it.
func (d *duel) drawWireWords(l *display.List, from, to, y float64, mine bool) {
	x := (from + to) / 2
	if mine && d.lastBurst > 0 && d.wall-d.burstAt < time.Second {
		l.Pen(display.Alarm, 1)
		words := "× "
		if math.Abs(to-from) >= 80 {
			words = "burst of "
		}
		l.Text(x, y+4, display.Centre).Say(words).Number(float64(d.lastBurst), 0)
		return
	}
	l.Pen(display.Muted, 1)
	unit := " ms"
	if math.Abs(to-from) >= 120 {
		unit = " ms each way"
	}
	l.Text(x, y+4, display.Centre).Number(d.network.delay.Seconds()*1000, 0).Say(unit)
}
