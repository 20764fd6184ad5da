package view

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/number"
)

const (
	// margin keeps a diagram's strokes off its edge, in px.
	margin = 2.0
	// narrow is the width in px under which a diagram takes its phone layout.
	narrow = 520.0
)

// The opacities that tell the kinds of time apart, in every diagram.
const (
	freshTint = 0.16 // wall time that no frame has taken on yet
	leftTint  = 0.45 // what a frame left over
	stepTint  = 1    // what was stepped
)

func unit(x float64) float64 { return min(max(x, 0), 1) }

func mix(from, to, part float64) float64 { return from + (to-from)*part }

// ease goes smoothly from 0 to 1 as t goes from start to end.
func ease(t, start, end float64) float64 {
	t = unit((t - start) / (end - start))
	return t * t * (3 - 2*t)
}

// slab fills a rectangle with round corners. Unlike Rect it moves by less than a pixel.
func slab(l *display.List, left, top, width, height float64) {
	r := min(3, height/2, width/2)
	right, bottom, cut := left+width, top+height, 0.3*r
	l.Shape(left+r, top, right-r, top, right-cut, top+cut, right, top+r, right, bottom-r, right-cut, bottom-cut, right-r, bottom,
		left+r, bottom, left+cut, bottom-cut, left, bottom-r, left, top+r, left+cut, top+cut)
}

// box is slab with square corners.
func box(l *display.List, left, top, width, height float64) {
	l.Shape(left, top, left+width, top, left+width, top+height, left, top+height)
}

// amount returns a time in the unit that suits it, and the decimals that it needs.
func amount(d time.Duration) (x float64, decimals int, unit string) {
	switch {
	case d.Abs() < 100*time.Millisecond-50*time.Microsecond:
		return d.Seconds() * 1000, 1, " ms"
	case d.Abs() < time.Second:
		return d.Seconds() * 1000, 0, " ms"
	}
	return d.Seconds(), 2, " s"
}

// say adds a time to a text.
func say(text display.Phrase, d time.Duration) display.Phrase {
	x, decimals, unit := amount(d)
	return text.Number(x, decimals).Say(unit)
}

// written returns a time as say writes it.
func written(d time.Duration) string {
	x, decimals, unit := amount(d)
	return number.Fixed(x, decimals) + unit
}
