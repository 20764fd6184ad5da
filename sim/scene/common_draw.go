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

// The layout that scenes share, in CSS pixels.
const (
	inset      = 12.0  // beside the picture
	headline   = 15.0  // the baseline of the text above it
	headHeight = 21.0  // the room which that text takes
	roomyWidth = 560.0 // from which there is room for a second text beside it
)

func (v View) roomy() bool { return v.Width >= roomyWidth }

// across returns the x that is a share of the way between the insets.
func (v View) across(share float64) float64 { return inset + share*(v.Width-2*inset) }

// heading starts the text at the top left of a picture.
func heading(l *display.List) display.Phrase {
	l.Pen(display.Muted, 1)
	return l.Text(inset, headline, display.Left)
}

// aside starts the text at the top right.
func aside(l *display.List, v View) display.Phrase {
	l.Pen(display.Muted, 1)
	return l.Text(v.Width-inset, headline, display.Right)
}

// ghostPen is for the exact answer.
func ghostPen(l *display.List) { l.Stroke(display.Muted, 0.9, 1, 2) }

// failure marks a place where something went wrong.
func failure(l *display.List, x, y float64) {
	l.Stroke(display.Alarm, 1, 1.75, 0)
	l.Cross(x, y, 3.5)
}

// ground draws the line that figures stand on.
func ground(l *display.List, v View, y float64) {
	l.Pen(display.Solid, 0.55)
	l.Rect(0, y, v.Width, 1)
}

func mix(from, to, blend float64) float64 { return from + (to-from)*blend }

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }

// wrap is x modulo the period, and never negative.
func wrap(x, period float64) float64 { return x - period*math.Floor(x/period) }

// tenths writes x with one decimal.
func tenths(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

func percent(share float64) string { return amount(100*share) + "%" }

// outOf writes a count such as "11 of 20".
func outOf(part, whole int) string { return strconv.Itoa(part) + " of " + strconv.Itoa(whole) }
