package view

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/loop"
)

// AccumulatorKey adds the marks of [Subject.DrawAccumulator] to a key.
func (s *Subject) AccumulatorKey(k *display.Key) {
	const ms, left, width = time.Millisecond, 20, 24
	// A swatch has a px for each ms, and the words under the tank lie outside it.
	swatch := func(words string) *accumulator {
		return &accumulator{
			Subject: s, list: k.Add(words), top: 5, floor: 28, labels: display.SwatchHeight,
			tankLeft: left - 3, tankWidth: width + 6, perSecond: 1000,
		}
	}
	a := swatch("The accumulator. Wall time pours in, and waits for the next frame")
	a.list.Pen(a.ink, freshTint)
	a.band(left, width, 0, 12*ms)
	a.drawDrops(a.ink, left+width/2, 0, 18)
	a.drawTank()

	a = swatch("A column for each frame, and in it a block for each step that the frame took")
	a.list.Pen(a.ink, stepTint)
	a.drawSteps(entry{Frame: sim.Frame{Steps: 2, Stepped: 22 * ms}}, left, width)
	if s.rule == loop.Accumulated {
		a = swatch("The remainder: too little for a step, so it is carried to the next frame")
		a.tankLeft = 58
		a.list.Pen(a.ink, leftTint)
		a.band(6, width, 12*ms, 21*ms)
		a.drawCarry(entry{Frame: sim.Frame{Stepped: 12 * ms, Owed: 9 * ms}}, 0, 6+width, 1)
	}
	if s.clamp > 0 {
		a = swatch("The clamp: the most time that one frame takes on. The rest spills")
		a.tankLeft, a.tankWidth = 4, 46
		a.drawClamp(18, ms)
	}
	if s.drops {
		swatch("Time that the loop never played, or that it made up").drawSpill(entry{spilled: 20 * ms}, left, width, 1)
	}
	if s.borrows {
		a = swatch("Under the floor: time that was stepped before it was due")
		a.floor = 10
		a.drawDebt(left, width, -12*ms, 1)
	}
}
