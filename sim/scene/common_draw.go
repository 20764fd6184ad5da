package scene

import (
	"math"
	"strconv"

	"ticklab/sim/display"
)

// inkOf picks the alarm colour for a failure, and the lane's colour otherwise.
func inkOf(failed bool) display.Ink {
	if failed {
		return display.Alarm
	}
	return display.Lane
}

// bracket draws a dimension line between two x positions.
func bracket(l *display.List, from, to, y float64) {
	l.Rect(from, y+2, to-from, 1)
	l.Rect(from, y-1, 1, 7)
	l.Rect(to-1, y-1, 1, 7)
}

// decimals keeps a figure still: large numbers lose their fraction, and so do
// small ones that are nearly whole.
func decimals(x float64) int {
	if math.Abs(x) >= 10 || math.Abs(x-math.Round(x)) < 0.05 {
		return 0
	}
	return 1
}

// amount writes x for a sentence.
func amount(x float64) string { return strconv.FormatFloat(x, 'f', decimals(x), 64) }
