package duel

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
)

// replayShown is how long a rollback stays in the picture.
const replayShown = 800 * time.Millisecond

func (r *replay) fresh(now time.Duration) bool { return r.steps > 0 && now-r.at < replayShown }

func (d *duel) drawBetweenPeers(l *display.List, p plan) {
	yours, middle := p.street(l, 0), p.top+p.height/2
	end := p.street(l, 2).left
	if !p.all {
		end = p.right - 30
		d.drawTheirMonitor(l, end+2, middle)
		l.Pen(display.Muted, 1)
		p.overWires(l).Say("their screen")
	}
	out, back := p.wires(yours.right(), end, middle)
	centre := (yours.right() + end) / 2
	if p.all && d.desynced > 0 {
		l.Pen(display.Alarm, 1)
		l.Text(centre+7, middle+4, display.Centre).Say("the games parted at ").Number(d.partedAt.Seconds(), 1).Say(" s")
		art.Failure(l, centre-84, middle)
	} else {
		d.drawWireWords(l, yours.right(), end, middle, true)
	}
	d.drawTraffic(l, out, &d.players[you].out, inks[you])
	d.drawTraffic(l, back, &d.players[them].out, inks[them])

	if d.desynced > 0 {
		for who := range d.players {
			yours.ghost(who, d.players[them].peer.bodies[who].at)
		}
	}
	d.drawReplay(yours, you)
	if p.all {
		d.drawReplay(p.street(l, 2), them)
	}
	l.Pen(display.Muted, 1)
	switch replay := &d.players[you].peer.replay; {
	case p.all:
	case d.desynced > 0:
		p.corner(l).Say("dashed: theirs")
	case p.foot == 0 && replay.fresh(d.wall):
		p.corner(l).Say("replayed ").Number(float64(replay.steps), 0)
	}
	if p.foot == 0 {
		return
	}
	d.drawSteps(yours, you, p.foot)
	if !p.all {
		return
	}
	d.drawSteps(p.street(l, 2), them, p.foot)
	l.Pen(display.Muted, 1)
	if text := l.Text(centre, p.foot, display.Centre); d.desynced > 0 {
		text.Say("dashed: in their game")
	} else {
		text.Say("no server; input delay ").Count(d.inputDelay, "step")
	}
}

// drawTheirMonitor stands in for their screen where there is no room for it.
func (d *duel) drawTheirMonitor(l *display.List, left, y float64) {
	l.Stroke(display.Text, 1, 1.5, 0)
	l.Line(left, y-13, left+28, y-13, left+28, y+9, left, y+9, left, y-13)
	l.Line(left+14, y+9, left+14, y+14, left+8, y+14, left+20, y+14)
	if d.desynced > 0 {
		art.Failure(l, left+14, y-2)
		return
	}
	for who, b := range d.players[them].screen.bodies {
		l.Pen(inks[who], 1)
		l.Rect(left+2+22*b.at.X/streetLength, y-9*float64(who), 3, 7)
	}
}

// drawReplay leaves a footprint of the other player for each step that was played again.
func (d *duel) drawReplay(s street, viewer int) {
	r := &d.players[viewer].peer.replay
	if !r.fresh(d.wall) {
		return
	}
	fade := 1 - float64(d.wall-r.at)/float64(replayShown)
	for _, at := range r.path[:r.steps] {
		s.silhouette(opponent(viewer), at, display.Spark, 0.5*fade)
	}
}

// drawSteps gives a peer's newest steps a cell each: solid if both inputs were known, hollow if
// the other's was guessed, and gold if the step was played again.
func (d *duel) drawSteps(s street, who int, y float64) {
	const words = 112.0
	l, p := s.l, &d.players[who].peer
	replayed := p.replay.fresh(d.wall)
	stalled := p.waitedAt > 0 && d.wall-p.waitedAt < 300*time.Millisecond
	l.Pen(display.Muted, 1)
	if stalled {
		l.Pen(display.Alarm, 1)
	}
	switch text := l.Text(s.left, y, display.Left); {
	case stalled:
		text.Say("waits for input")
	case replayed:
		text.Say("replayed ").Count(p.replay.steps, "step")
	case p.steps > p.heard:
		text.Say("guesses ").Count(p.steps-p.heard, "step")
	default:
		text.Say("has their input")
	}
	cells := int64((s.width - words) / cellPitch)
	for cell := range min(cells, p.steps) {
		x, n := s.right()-float64(cell+1)*cellPitch, p.steps-1-cell
		if stalled {
			x -= cellPitch
		}
		switch {
		case stalled && cell == cells-1:
		case replayed && cell < p.replay.steps:
			drawCell(l, x, y, display.Spark, 1)
		case n >= p.heard:
			drawHollowCell(l, x, y, inks[who])
		default:
			drawCell(l, x, y, inks[who], [...]float64{0.75, 0.4}[n/4%2]) // in bands, which are seen to move
		}
	}
	if stalled {
		art.Failure(l, s.right()-4, y-4)
	}
}

// cellPitch is the CSS px from the cell of one step to the next.
const cellPitch = 8.0

func drawCell(l *display.List, x, y float64, ink display.Ink, opacity float64) {
	l.Pen(ink, opacity)
	l.Rect(x, y-9, cellPitch-2, 10)
}

func drawHollowCell(l *display.List, x, y float64, ink display.Ink) {
	l.Pen(ink, 1)
	l.Line(x+0.5, y-8.5, x+cellPitch-2.5, y-8.5, x+cellPitch-2.5, y+0.5, x+0.5, y+0.5, x+0.5, y-8.5)
}
