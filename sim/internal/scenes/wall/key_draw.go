package wall

import (
	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

func (w *wall) Key(k *display.Key, c scene.Conditions) {
	drawShot(k.Add("A shot. Its tail shows its speed"), display.Lane, 50, art.MidY, 8, art.MidY, 4.5, 0)
	art.KeyDots(k, display.Lane, 3, "Where each step left a shot. The game looks for the wall once a step")
	l := k.Add("The wall stopped a shot, which left a chip")
	art.Bricks(l, 32, 0, 14, display.SwatchHeight, 8)
	drawChip(l, 32, 27, 4)
	l.Pen(display.Spark, 1)
	art.Burst(l, 30, 11, 10)
	if !w.swept {
		drawShot(k.Add("A shot that went through the wall"), display.Alarm, 50, art.MidY, 8, art.MidY, 4.5, 0)
		art.KeyFailure(k, "Where such a shot was first seen beyond the wall")
	}
	drawKing(k.Add("The king, whom the wall should protect"), &field{unit: 0.45, muzzle: 21, floor: art.SwatchFloor}, hurt{since: 1}, 0)
	if w.swept {
		art.Centred(k, 0.8, "One of his five hearts").Heart(false)
	} else {
		row := art.Centred(k, 0.8, "His hearts. One breaks for each of the last 20 shots that reached him")
		row.Moved(-13, 0).Heart(false)
		row.Moved(13, 0).Heart(true)
	}
	if fieldOf(c.Width, c.Height).lens.width > 0 {
		w.keyLens(k)
	}
	art.KeyTempo(k, c)
}

func (w *wall) keyLens(k *display.Key) {
	c := lens{box: box{top: -20, width: display.SwatchWidth}, scale: 1, level: 22}
	step := func(words string, from, to float64, through bool) {
		l := k.Add(words)
		art.Bricks(l, c.x(-6), 0, 12, display.SwatchHeight, 8)
		c.drawStep(l, &outcome{step: scene.Miss{From: from, To: to, Wall: 12}, through: through})
	}
	step("In the close-up, each arc is one step. This one met the wall", -24, -2, false)
	if w.swept {
		step("Dashed: where the step would have ended, had its path not been tested", -24, 24, false)
	} else {
		step("A step that jumped the wall", -24, 24, true)
	}
	c.scale = 40 / (w.thickness + w.size)
	c.drawSpan(k.Add("Wall and shot together. A longer step can jump them"), w.thickness+w.size, 6)
}
