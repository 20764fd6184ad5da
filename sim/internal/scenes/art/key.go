package art

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/scene"
)

// The middle of a swatch, and the y of the floor on which its figures stand.
const (
	MidX        = display.SwatchWidth / 2
	MidY        = display.SwatchHeight / 2
	SwatchFloor = display.SwatchHeight - 2
)

// Standing adds a mark to a key, and returns a sprite that stands in the middle of its swatch.
func Standing(k *display.Key, scale float64, words string) Sprite {
	return SpriteAt(k.Add(words), MidX, SwatchFloor, scale)
}

// Centred is [Standing] for a figure that is drawn around its origin.
func Centred(k *display.Key, scale float64, words string) Sprite {
	return SpriteAt(k.Add(words), MidX, MidY, scale)
}

// KeyFailure adds the mark of [Failure] to a key.
func KeyFailure(k *display.Key, words string) { Failure(k.Add(words), MidX, MidY) }

// KeyDots adds a row of the marks of [Dot] to a key.
func KeyDots(k *display.Key, ink display.Ink, size float64, words string) {
	l := k.Add(words)
	l.Pen(ink, 1)
	for x := 8.0; x < display.SwatchWidth; x += 12 {
		Dot(l, x, MidY, size)
	}
}

// KeyTempo adds the animals of [Sprite.Tempo] to a key, if the lane can have them.
func KeyTempo(k *display.Key, c scene.Conditions) {
	if c.OffSpeed {
		s := Standing(k, 0.55, "A snail: the game runs in slow motion. A hare: it runs too fast")
		s.Moved(-33, 10).snail()
		s.Moved(36, 10).hare()
	}
}

// KeyPacket adds a packet on its [Wire] to a key. A snapshot flies to the left.
func KeyPacket(k *display.Key, p scene.Packet, ink display.Ink, words string) {
	l, w := k.Add(words), Wire{From: 4, To: display.SwatchWidth - 4, Y: MidY}
	if p.Snapshot {
		w.From, w.To = w.To, w.From
	}
	p.Arrives = time.Second
	w.Draw(l)
	w.Packet(l, p, p.Arrives/2, ink, 0)
}

// KeyRack adds a [Rack] to a key.
func KeyRack(k *display.Key, words string) { Rack(k.Add(words), MidX-RackWidth/2, 1, 0) }
