package chart

import (
	"iter"
	"math"

	"ticklab/sim/display"
)

// slack keeps a value that is a tick but for rounding, such as 3 × 0.1, on that tick.
const slack = 1e-6

// Ticks is the multiples of a round number.
type Ticks struct {
	Gap      float64 // 1, 2 or 5 times a power of ten
	Decimals int     // that a label needs
}

// TicksApart returns the closest ticks that are at least so far apart, from a millionth up.
func TicksApart(least float64) Ticks {
	for power := -6; ; power++ {
		for _, times := range [...]float64{1, 2, 5} {
			if gap := times * math.Pow10(power); !(gap < least*(1-slack)) { // which NaN also ends
				return Ticks{gap, max(-power, 0)}
			}
		}
	}
}

// Within yields the ticks from one value to another.
func (t Ticks) Within(from, to float64) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		// Adding zero turns -0 into 0.
		for n := math.Ceil(from/t.Gap-slack) + 0; n <= to/t.Gap+slack && yield(n*t.Gap); {
			n++
		}
	}
}

// Around widens a range to the nearest ticks.
func (t Ticks) Around(from, to float64) (low, high float64) {
	return math.Floor(from/t.Gap+slack) * t.Gap, math.Ceil(to/t.Gap-slack) * t.Gap
}

// Rule draws a level line across a plot, and starts its label on the left.
func Rule(l *display.List, left, right, y float64) display.Phrase {
	l.Pen(display.Rule, 1)
	l.Rect(left, y, right-left, 1)
	l.Pen(display.Muted, 1)
	return l.Text(left-6, y+4, display.Right)
}
