package wallhug

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (w *wallhug) Key(k *display.Key, c scene.Conditions) {
	w.drawPlayer(art.Centred(k, 0.85, "The player, from above. The arrow is the way that the keys push"))
	if w.disputed() {
		drawGhost(art.Centred(k, 1, "Where the server has the player"))
	} else {
		drawPacer(art.Centred(k, 1, "A pacer, who runs straight ahead at the game’s usual top speed"))
	}
	if w.zigzag {
		l := k.Add("The player’s path")
		l.Pen(display.Lane, 0.7)
		l.Line(6, 20, 19, 12, 32, 20, 45, 12, 58, 20)
	} else {
		art.KeyDots(k, display.Lane, 2, "Where each frame drew the player")
	}
	if !w.remote {
		return
	}
	if w.wired(c.View) {
		art.KeyRack(k, "The server. Its light moves on with each tick")
		art.KeyPacket(k, scene.Packet{}, display.Lane, "A command, sent to the server in each step")
		art.KeyPacket(k, scene.Packet{Snapshot: true}, display.Solid, "A snapshot: the server’s word on where the player is")
		drawClock(k.Add("Your game’s clock, and the server’s. A red wedge is the drift between them"), art.MidX, art.MidY, 0, driftLimit/3)
	}
	if c.OffSpeed {
		drawFuse(k.Add("A fuse that burns as the clocks drift apart"), 13, 48, 6)
		art.KeyFailure(k, "At the fuse’s end, the connection is lost")
	}
	if w.server.blasts {
		drawMissile(art.Centred(k, 1.2, "A rocket that only the server knows of. Its blast throws the player back").Moved(-15, 0))
	}
	if w.predict {
		drawCorrection(k.Add("A wrong prediction: the server moved the player from here to there"), 54, 8, art.MidY)
	}
}
