package view

import (
	"slices"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// Key adds the diagram's marks to a key.
func (p *Packets) Key(k *display.Key) {
	network, ok := p.run.Network(p.index)
	if !ok {
		return
	}
	w := sweep{end: time.Second, now: time.Second, left: 12, right: 52, top: 5, pitch: 22}
	between := func(words string) *display.List {
		l := k.Add(words)
		l.Pen(display.Text, 1)
		l.Rect(2, w.y(0)-1, display.SwatchWidth-4, 2)
		l.Rect(2, w.y(1)-1, display.SwatchWidth-4, 2)
		return l
	}
	add := func(packet scene.Packet, words string) {
		l := between(words)
		packet.Arrives = w.end
		p.setPen(l, packet)
		w.drawPacket(l, packet)
	}
	between("A line for each machine. Time runs to the right")
	add(scene.Packet{To: 1}, "An input from you. The flatter its slope, the longer it took")
	machines := network.Machines()
	if slices.Contains(machines, "server") {
		add(scene.Packet{From: 1, Snapshot: true}, "A snapshot of the server’s game")
	}
	if slices.Contains(machines, "them") {
		add(scene.Packet{From: 1}, "An input from the other player")
	}
	if number.Value(p.experiment.Get(p.lane, "loss")) > 0 {
		add(scene.Packet{To: 1, Lost: true}, "A packet that was lost")
	}
	l := k.Add("One press, followed to the other machine and back")
	pressPen(l)
	l.Line(10, 8, 28, 26, 38, 26, 56, 8)
	drawKeyDown(l, 10, 8)
	l = k.Add("The wait from that press until your picture moves")
	l.Pen(p.ink, 1)
	slab(l, 8, 12, 48, 8)
}
