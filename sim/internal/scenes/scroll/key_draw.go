package scroll

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (s *scroll) Key(k *display.Key, c scene.Conditions) {
	const scale = 0.7
	l := k.Add("A tree, and a dashed mark where it should be at this moment")
	art.Forest(l, scene.View{Width: display.SwatchWidth}, display.SwatchHeight, scale, art.TreePitch-26, 1)
	art.GhostPen(l)
	drawPlace(l, 36, display.SwatchHeight, scale)

	hops := func(words string, moves ...move) {
		drawHops(k.Add(words), moves, 2, display.SwatchWidth-2, 0, display.SwatchHeight)
	}
	even := move{seconds: 1}
	hops("Each hop is how far one frame moved the picture, magnified. Even hops are smooth", even, even, even)
	hops("A ring: a frame that did not move the picture at all", even, move{uneven: true}, even)
	hops("A thick red hop: a frame that moved it unlike its neighbours", even, move{seconds: 2.5, uneven: true}, even)
	if c.Tears {
		drawTear(k.Add("The display changed to a new frame here, partway through a refresh"), art.MidY, display.SwatchWidth)
	}
	if s.teleportsMatter() || s.period > 0 && c.Blends {
		drawShip(art.Centred(k, 1.4, "A saucer that teleports between two places"))
	}
	if s.period > 0 && c.Blends && !s.reset {
		drawStray(art.Centred(k, 1.4, "A frame drew the saucer here, where it never was"))
	}
}
