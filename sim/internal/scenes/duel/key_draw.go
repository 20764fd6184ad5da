package duel

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
)

// swatch adds a mark to a key, and returns a little street on which to draw it.
func swatch(k *display.Key, words string) street {
	return street{l: k.Add(words), across: 1, scale: 0.75, floors: [2]float64{art.SwatchFloor, art.SwatchFloor}}
}

// Three places on that street.
var swatchLeft, swatchMiddle, swatchRight = kit.Vector{X: 12}, kit.Vector{X: art.MidX}, kit.Vector{X: 52}

func (d *duel) Key(k *display.Key, c scene.Conditions) {
	p := planOf(c.View)
	d.keyStreet(k)
	art.KeyPacket(k, scene.Packet{}, display.Lane, "An input: the keys that a player held in one step, in that player’s colour")
	art.KeyPacket(k, scene.Packet{Press: true}, display.Lane, "Gold: a packet that tells of a new press")
	l := k.Add("The time beside a wire is for one way: half of the lag, or ping")
	l.Pen(display.Muted, 1)
	l.Text(art.MidX, 20, display.Centre).Say("ms")
	if d.network.loss > 0 {
		art.KeyPacket(k, scene.Packet{Lost: true}, display.Lane, "A packet that was lost")
	}
	if d.hasServer() {
		d.keyServer(k, p)
	} else {
		d.keyPeers(k, p)
	}
}

func (d *duel) keyStreet(k *display.Key) {
	var still screen
	for who, words := range [...]string{you: "You, on the near side of the street", them: "The other player, who can hide behind the wall"} {
		still.bodies[who].at = swatchMiddle
		swatch(k, words).player(who, &still, 1, 0)
	}
	swatch(k, "A shot. A gold star on a player is a hit").tracer(you, shot{from: swatchLeft, aim: chest(swatchRight)}, 0)
	swatch(k, "They are aiming at you: move").threat(body{at: kit.Vector{X: 4}, aim: chest(swatchRight)})
	art.KeyFailure(k, "A shot that was on target on its shooter’s screen, and missed")
	if d.technique != lockstep {
		swatch(k, "A player was shown here, and then jumped to there").jolt(you, jolt{from: swatchLeft, to: swatchRight, at: 1}, 1)
	}
	art.Centred(k, 0.9, "The winner of a round").Moved(0, -9).Crown()
}

func (d *duel) keyServer(k *display.Key, p plan) {
	art.KeyPacket(k, scene.Packet{Snapshot: true}, display.Solid, "A snapshot: the server’s game at one tick, on its way to a player")
	if d.buffer > 0 {
		l := k.Add("At their feet: snapshots that have come, and wait to be drawn")
		for x := 20.0; x < 50; x += 12 {
			drawWaiting(l, x, art.MidY, x == art.MidX && d.network.loss > 0)
		}
	}
	if p.foot > 0 {
		l := k.Add("Your inputs that the server has not confirmed: idle, run, jump, fire")
		for i, in := range [...]input{{}, {run: 1}, {jump: true}, {fire: true}} {
			drawKeys(l, 11+14*float64(i), art.MidY, in, display.Lane)
		}
	}
	if !p.all {
		art.KeyRack(k, "The server. Its light moves on with each tick")
		swatch(k, "Where the server has a player").ghost(you, swatchMiddle)
		return
	}
	s := swatch(k, "On the server: where the shooter saw the target, and aimed")
	s.silhouette(them, swatchMiddle, inks[them], 0.25)
	s.sight(art.MidX, art.MidY, display.Lane)
	swatch(k, "On the server: where the target was when the shot was judged").hitBox(them, swatchMiddle)
}

func (d *duel) keyPeers(k *display.Key, p plan) {
	if !p.all {
		d.drawTheirMonitor(k.Add("The other player’s screen, in small"), 18, art.MidY)
	}
	if p.foot > 0 {
		l := k.Add("A cell for each step that had both players’ inputs. A cross: waiting for theirs")
		for x := 6.0; x < 44; x += cellPitch {
			drawCell(l, x, 20, display.Lane, 0.75)
		}
		art.Failure(l, 52, art.MidY)
	}
	if d.technique == rollback {
		if p.foot > 0 {
			drawHollowCell(k.Add("A step that guessed the other player’s input"), art.MidX-3, 20, display.Lane)
			drawCell(k.Add("A step that was played again, after a wrong guess"), art.MidX-3, 20, display.Spark, 1)
		}
		swatch(k, "Where each replayed step put the other player").silhouette(them, swatchMiddle, display.Spark, 0.5)
	}
	swatch(k, "After a desync: where the other machine’s game has a player").ghost(you, swatchMiddle)
}
