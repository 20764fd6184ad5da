package chart

import (
	"slices"

	"ticklab/sim/display"
)

// Watch places watched values in a box, against wall time.
type Watch struct {
	Left, Top, Right, Bottom float64 // CSS pixels
	From, To                 float64 // wall seconds
	Low, High                float64
	fitted                   bool
}

// Fit widens the chart to hold a watch's values.
func (c *Watch) Fit(times, values []float64) {
	const most = 1e30 // a display list's numbers are float32
	first, _ := slices.BinarySearch(times, c.From)
	for _, x := range values[first:] {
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
func (c *Watch) X(seconds float64) float64 {
	if c.To == c.From {
		return c.Left
	}
	return c.Left + (c.Right-c.Left)*(seconds-c.From)/(c.To-c.From)
}

// Y returns where a value lies.
func (c *Watch) Y(value float64) float64 {
	if c.High == c.Low {
		return (c.Top + c.Bottom) / 2
	}
	return c.Bottom + (c.Top-c.Bottom)*(value-c.Low)/(c.High-c.Low)
}

// Draw strokes a watch's course with the present pen, with at most a point in each pixel across.
func (c *Watch) Draw(l *display.List, times, values []float64) {
	first, _ := slices.BinarySearch(times, c.From)
	var lastX, lastY float64
	points := 0
	for i := first; i < len(times); i++ {
		if value := values[i]; !(value >= c.Low && value <= c.High) {
			points = 0
			continue
		}
		x := c.X(times[i])
		if points > 0 && x-lastX < 1 {
			continue
		}
		y := c.Y(values[i])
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
