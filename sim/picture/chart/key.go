package chart

import "ticklab/sim/display"

// Key adds the chart's marks to a key.
func (c *Chart) Key(k *display.Key) {
	const x, y = display.SwatchWidth / 2, display.SwatchHeight / 2
	if c.Heat {
		l := k.Add("A cell for each run. The stronger its shade, the larger its number")
		for i := range 3 {
			c.shade(l, float64(i)/2)
			l.Rect(5+18*float64(i), 7, 18, 18)
		}
		drawNoValue(k.Add("A run that gave no such number"), x, y)
	} else {
		words := "A mark for each run"
		if c.Rows() > 1 {
			words += ", and a shape for each value of " + c.Sweep.Axes[1].Setting.Label
		}
		l := k.Add(words)
		l.Stroke(c.ink(), 1, 1.5, 0)
		for i := range 3 {
			mark(l, i%c.Rows(), 14+18*float64(i), y)
		}
	}
	if c.HasFormula() {
		l := k.Add("What the formula predicts, from the step’s length and the wall’s thickness")
		formulaPen(l)
		if c.Heat {
			contourPen(l)
		}
		l.Line(6, 24, 58, 8)
	}
	drawRing(k.Add("The run that you point at, or have opened"), x, y)
}
