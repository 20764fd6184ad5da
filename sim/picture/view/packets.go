package view

import (
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// noNetwork stands in for the diagram of a scene that sends no packets.
const noNetwork = "This lane has no network."

// Packets is the diagram of a lane's network: time runs along a line for each machine, and each
// packet is a slanted line from one to another. Like an oscilloscope, it starts afresh at a press,
// fills from left to right, and then holds still to be read.
type Packets struct {
	*Subject
	packets []scene.Packet // reused, so that drawing allocates nothing
}

// sweep is the stretch of wall time in the diagram, and its place in the picture.
type sweep struct {
	zero, start, end time.Duration // the axis counts from zero
	now              time.Duration // nothing later is drawn
	left, right      float64
	last             int     // machine
	top, pitch       float64 // the y of the first machine's line, and from one line to the next
}

func (w sweep) x(at time.Duration) float64 {
	return mix(w.left, w.right, float64(at-w.start)/float64(w.end-w.start))
}

func (w sweep) y(machine int) float64 { return w.top + float64(machine)*w.pitch }

// sweepOf picks the stretch: around the followed press if that is recent, or else one of a series.
func (p *Packets) sweepOf(network scene.Networked) (w sweep, press scene.Press, followed bool) {
	const hold, stale = 1500 * time.Millisecond, 3 * time.Second
	span := p.span
	if span == 0 {
		span = max((2 * network.RoundTrip()).Round(50*time.Millisecond), 200*time.Millisecond)
	}
	press, followed = network.FollowedPress()
	followed = followed && p.now-press.At < span+stale
	w.zero = p.now - p.now%(span+hold)
	w.start = w.zero
	if followed {
		w.zero, w.start = press.At, press.At-span/8
	}
	w.end = w.start + span
	w.now = min(p.now, w.end)
	return w, press, followed
}

// Draw adds the diagram to a list.
func (p *Packets) Draw(l *display.List, width, height float64) {
	network, ok := p.run.Network(p.index)
	if !ok {
		l.Pen(display.Muted, 1)
		l.Text(width/2, height/2, display.Centre).Say(noNetwork)
		return
	}
	machines := network.Machines()
	w, press, followed := p.sweepOf(network)
	const above, below = 46.0, 52.0
	w.left, w.right, w.top = 52, width-margin-4, above
	w.last = len(machines) - 1
	w.pitch = max(height-above-below, 20) / float64(w.last)

	w.drawAxis(l, w.y(w.last))
	for i, name := range machines {
		l.Pen(display.Text, 1)
		l.Text(w.left-8, w.y(i)+4, display.Right).Say(name)
		l.Rect(w.left, w.y(i)-1, w.right-w.left, 2)
	}
	p.packets = network.AppendPackets(p.packets[:0], w.start-network.RoundTrip())
	for _, packet := range p.packets {
		p.setPen(l, packet)
		w.drawPacket(l, packet)
	}
	if followed {
		w.drawPress(l, press, p.ink)
	}
	p.drawLegend(l, w.left, height-5)
}

func (w sweep) drawAxis(l *display.List, bottom float64) {
	const room = 64.0 // CSS px that a label needs
	every := 10 * time.Millisecond
	for i := 0; w.x(w.start+every)-w.left < room && every < time.Minute; i++ {
		every = scaled(every, [...]float64{2, 2.5, 2}[i%3])
	}
	for at := w.zero; at <= w.end; at += every {
		x := w.x(at)
		l.Pen(display.Rule, 1)
		l.Rect(x, w.top, 1, bottom-w.top+6)
		if l.Pen(display.Muted, 1); x < w.right-22 {
			l.Text(x, bottom+19, display.Centre).Number((at-w.zero).Seconds()*1000, 0).Say(" ms")
		}
	}
}

// drawPacket strokes as much of a packet's way as lies in the sweep and has been flown.
func (w sweep) drawPacket(l *display.List, p scene.Packet) {
	last := p.Arrives
	if p.Lost {
		last = (p.Sent + p.Arrives) / 2
	}
	from, to := max(p.Sent, w.start), min(last, w.now)
	if from > to {
		return
	}
	y0, y1 := w.y(p.From), w.y(p.To)
	if flight := float64(p.Arrives - p.Sent); flight > 0 {
		y0, y1 = mix(y0, y1, float64(from-p.Sent)/flight), mix(y0, y1, float64(to-p.Sent)/flight)
	} else if p.Lost {
		y1 = (y0 + y1) / 2
	}
	l.Line(w.x(from), y0, w.x(to), y1)
	switch {
	case to < last:
	case p.Lost:
		l.Stroke(display.Alarm, 1, 1.75, 0)
		l.Cross(w.x(to), y1, 3.5)
	default:
		l.Disc(w.x(to), y1, 2.5)
	}
}

// drawPress traces a press in gold: to the other machine, through its wait for a tick, and back.
func (w sweep) drawPress(l *display.List, press scene.Press, ink display.Ink) {
	reached, machine := press.At, 0
	for _, leg := range [...]scene.Packet{press.Out, press.Back} {
		if leg.Sent == 0 || reached > w.now {
			break
		}
		pressPen(l)
		l.Line(w.x(reached), w.y(machine), w.x(min(leg.Sent, w.now)), w.y(machine))
		w.drawPacket(l, leg)
		reached, machine = leg.Arrives, leg.To
	}

	name, run := "press", "a tick runs it"
	if press.Held {
		name, run = "command", "the server runs it"
	}
	if back := press.Back; back.Sent > 0 && back.Sent <= w.now {
		w.note(l, back.Sent, back.From, run)
	} else if out := press.Out; out.Sent > 0 && out.Arrives <= w.now {
		w.note(l, out.Arrives, out.To, "it arrives")
	}

	x, y := w.x(press.At), w.top
	drawKeyDown(l, x, y)
	l.Text(x-6, y-11, display.Right).Say(name)

	// A bar from the key to the picture. It grows while the player waits.
	shown := press.Shown > 0 && press.Shown <= w.end
	end := w.x(w.now)
	if shown {
		end = w.x(press.Shown)
	}
	l.Pen(ink, 1)
	slab(l, x, y-20, max(end-x, 3), 8)
	text := l.Text(x, y-27, display.Left)
	if press.Shown == 0 {
		text.Say("your picture has not moved yet")
		return
	}
	text.Say("your picture moves after ").Number((press.Shown-press.At).Seconds()*1000, 0).Say(" ms")
	if shown {
		l.Rect(end-1, y-16, 2, 16)
	}
}

// note marks a moment on a machine's line, with words on a plate beside it.
func (w sweep) note(l *display.List, at time.Duration, machine int, words string) {
	x, y, width := w.x(at), w.y(machine), 6.4*float64(len(words))+8
	l.Pen(display.Spark, 1)
	l.Disc(x, y, 5)
	x = min(max(x, w.left+width/2), w.right-width/2)
	if machine == w.last {
		y -= 32 // the axis is under that line
	}
	l.Pen(display.Paper, 0.9)
	slab(l, x-width/2, y+7, width, 17)
	l.Pen(display.Text, 1)
	l.Text(x, y+20, display.Centre).Say(words)
}

func (p *Packets) drawLegend(l *display.List, x, y float64) {
	entry := func(words string) {
		l.Pen(display.Muted, 1)
		l.Text(x+19, y, display.Left).Say(words)
		x += 30 + math.Round(6.4*float64(len(words)))
	}
	l.Stroke(p.ink, 1, 1.25, 0)
	l.Line(x, y-9, x+14, y)
	entry("input")
	if len(p.packets) > 0 && p.packets[len(p.packets)-1].Snapshot {
		l.Stroke(display.Solid, 1, 1.25, 3)
		l.Line(x, y, x+14, y-9)
		entry("snapshot")
	}
	l.Stroke(display.Alarm, 1, 1.75, 0)
	l.Cross(x+9, y-4, 3.5)
	entry("lost")
}

// Words is the text equivalent of [Packets.Draw].
func (p *Packets) Words() string {
	network, ok := p.run.Network(p.index)
	if !ok {
		return noNetwork
	}
	_, press, followed := p.sweepOf(network)
	if !followed {
		return "Packets cross between the machines. An answer takes up to " + written(network.RoundTrip()) + "."
	}
	after := func(at time.Duration) string { return number.Fixed((at-press.At).Seconds()*1000, 0) + " ms" }
	text := "A key is pressed."
	if press.Held {
		text = "A command is sent."
	}
	if out := press.Out; out.Sent > 0 && out.Arrives <= p.now {
		text += " The input crosses the network after " + after(out.Arrives) + "."
	}
	if back := press.Back; back.Sent > 0 && back.Arrives <= p.now {
		text += " The server answers after " + after(back.Sent) + ", and the answer is back after " + after(back.Arrives) + "."
	}
	if press.Shown > 0 {
		text += " Your picture moves after " + after(press.Shown) + "."
	}
	return text
}

func (p *Packets) setPen(l *display.List, packet scene.Packet) {
	switch {
	case packet.Snapshot:
		l.Stroke(display.Solid, 0.75, 1.25, 3)
	case packet.From == 0:
		l.Pen(p.ink, 0.45)
	default:
		l.Pen(display.Solid, 0.3)
	}
}

func pressPen(l *display.List) { l.Stroke(display.Spark, 1, 4, 0) }

func drawKeyDown(l *display.List, x, y float64) {
	l.Pen(display.Spark, 1)
	l.Disc(x, y, 6)
	l.Pen(display.Text, 1)
	l.Ring(x, y, 6)
}
