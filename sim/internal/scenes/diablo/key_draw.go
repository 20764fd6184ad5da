package diablo

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (d *diablo) Key(k *display.Key, c scene.Conditions) {
	d.drawSwordsman(art.Standing(k, 0.75, "The swordsman. His swing has 16 pictures, and each step moves on by one"))
	drawCell(k.Add("A frame, as wide as it was long, with the number of the picture that it showed"), 6, 6, 54, 20, 3, false)
	drawCell(k.Add("A frame that took no step, and showed the same picture again"), 6, 6, 54, 20, 3, true)
	drawMissile(art.Centred(k, 2, "The missile").Moved(5, 0))
	l := k.Add("A tile that the missile tested. Paler ones are from its last flight")
	l.Pen(display.Lane, 0.55)
	drawTile(l, art.MidX, art.MidY, 28, 8, false)
	if !d.swept {
		l = k.Add("A tile that one step jumped, so it was never tested")
		l.Pen(display.Rule, 1)
		drawTile(l, art.MidX, 23, 24, 6, true)
	}
	if d.monsters > 0 {
		art.Standing(k, 1.3, "A monster. Each that is awake makes a step take longer").Facing(-1).Monster(display.Solid, 0.8)
	}
	if d.firewalls > 0 {
		art.Standing(k, 1, "A firewall. Each makes a frame take longer to draw").Flame(0)
	}
	if roomForRates(c.View) {
		l = k.Add("A tooth for each step, frame or refresh in a fifth of a second")
		l.Pen(display.Lane, 1)
		drawComb(l, 8, 20, 52, 40)
	}
	if d.online {
		art.KeyRack(k, "The server, which takes every step on time")
		art.KeyPacket(k, scene.Packet{Snapshot: true}, display.Solid, "A snapshot of the server’s game, on its way to you")
	}
	art.KeyTempo(k, c)
}
