package script

import (
	"slices"

	"ticklab/sim/display"
)

// Chart places watched values in a box, against wall time.
type Chart struct {
	Left, Top, Right, Bottom float64 // CSS pixels
	From, To                 float64 // wall seconds
	Low, High                float64
	fitted                   bool
}

// Fit widens the chart to hold a watch's values.
func (c *Chart) Fit(w Watch) {
	const most = 1e30 // a display list's numbers are float32
	first, _ := slices.BinarySearch(w.Times, c.From)
	for _, x := range w.Values[first:] {
		if !(x > -most && x < most) {
			continue
		}
		if !c.fitted {
			c.Low, c.High, c.fitted = x, x, true
		}
		c.Low, c.High = min(c.Low, x), max(c.High, x)
	}
}

// X returns where a time lies.
func (c *Chart) X(seconds float64) float64 {
	return c.Left + (c.Right-c.Left)*(seconds-c.From)/(c.To-c.From)
}

// Y returns where a value lies.
func (c *Chart) Y(value float64) float64 {
	if c.High == c.Low {
		return (c.Top + c.Bottom) / 2
	}
	return c.Bottom + (c.Top-c.Bottom)*(value-c.Low)/(c.High-c.Low)
}

// Draw strokes a watch's course with the present pen, with at most a point in each pixel across.
func (c *Chart) Draw(l *display.List, w Watch) {
	first, _ := slices.BinarySearch(w.Times, c.From)
	var lastX, lastY float64
	points := 0
	for i := first; i < len(w.Times); i++ {
		if value := w.Values[i]; !(value >= c.Low && value <= c.High) {
			points = 0
			continue
		}
		x := c.X(w.Times[i])
		if points > 0 && x-lastX < 1 {
			continue
		}
		y := c.Y(w.Values[i])
		switch {
		case points == 1:
			l.Line(lastX, lastY, x, y)
		case points > 1:
			l.To(x, y)
		}
		lastX, lastY = x, y
		points++
	}
}
