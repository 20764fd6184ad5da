// Package art has the drawing that scenes share: the layout of a picture, its marks
// and its figures. Only drawing code may call it, since its results can differ in the
// last bit between processors.
package art

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/scene"
)

// InkOf picks the alarm colour for a failure, and the lane's colour otherwise.
func InkOf(failed bool) display.Ink {
	if failed {
		return display.Alarm
	}
	return display.Lane
}

// The layout that scenes share, in CSS pixels.
const (
	Inset      = 12.0  // beside the picture
	Headline   = 15.0  // the baseline of the text above it
	HeadHeight = 21.0  // the room which that text takes
	roomyWidth = 560.0 // from which there is room for a second text beside it
)

// Roomy reports whether a picture has room for an [Aside] beside its [Heading].
func Roomy(v scene.View) bool { return v.Width >= roomyWidth }

// Across returns the x that is a share of the way between the insets.
func Across(v scene.View, share float64) float64 { return Inset + share*(v.Width-2*Inset) }

// Heading starts the text at the top left of a picture.
func Heading(l *display.List) display.Phrase {
	l.Pen(display.Muted, 1)
	return l.Text(Inset, Headline, display.Left)
}

// Aside starts the text at the top right.
func Aside(l *display.List, v scene.View) display.Phrase {
	l.Pen(display.Muted, 1)
	return l.Text(v.Width-Inset, Headline, display.Right)
}

// GhostPen sets the dashed pen of a ghost: the outline that shows where a thing would
// be if the game were exact.
func GhostPen(l *display.List) { l.Stroke(display.Muted, 0.9, 1, 2) }

// Failure marks a place where something went wrong.
func Failure(l *display.List, x, y float64) {
	l.Stroke(display.Alarm, 1, 1.75, 0)
	l.Cross(x, y, 3.5)
}

// Dot fills a small square around a point, which stands for one step or one frame.
func Dot(l *display.List, x, y, size float64) { l.Rect(x-size/2, y-size/2, size, size) }

// Mix returns the value that is a share of the way from one to another.
func Mix(from, to, blend float64) float64 { return from + (to-from)*blend }

// Clamp keeps x between two limits.
func Clamp(x, low, high float64) float64 { return min(max(x, low), high) }

// Wrap is x modulo the period, and never negative.
func Wrap(x, period float64) float64 { return x - period*math.Floor(x/period) }
