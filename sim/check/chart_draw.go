package check

import (
	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/picture/chart"
)

// Chart shows one watched value in every lane, against wall time.
type Chart struct {
	Lanes    []Series
	From, To float64 // wall seconds
	// Parted is when the lanes first disagreed, or 0.
	Parted float64
}

// Draw fills a canvas of some size with the chart.
func (c Chart) Draw(l *display.List, width, height float64) {
	plot := &chart.Watch{Left: 56, Top: 8, Right: width - 16, Bottom: height - 22, From: c.From, To: c.To}
	for _, s := range c.Lanes {
		plot.Fit(s.Times, s.Values)
	}
	drawAxes(l, plot)
	if c.Parted > 0 && c.Parted >= c.From && c.Parted <= c.To {
		l.Stroke(display.Alarm, 1, 1, 3)
		l.Line(plot.X(c.Parted), plot.Top, plot.X(c.Parted), plot.Bottom)
	}
	// Each line is thinner than the one under it, so lanes that agree can all be seen.
	for i, s := range c.Lanes {
		l.Stroke(display.LaneInk(s.Lane), 1, 1.5+float64(len(c.Lanes)-1-i), 0)
		plot.Draw(l, s.Times, s.Values)
	}
}

func drawAxes(l *display.List, c *chart.Watch) {
	const labelWidth = 70
	for _, value := range []float64{c.Low, c.High} {
		chart.Rule(l, c.Left, c.Right, c.Y(value)).Say(number.Amount(value))
	}
	l.Pen(display.Muted, 1)
	for at := range chart.TicksApart((c.To-c.From)*labelWidth/max(c.Right-c.Left, 1)).Within(c.From, c.To) {
		l.Text(c.X(at), c.Bottom+17, display.Centre).Say(number.Amount(at)).Say(" s")
	}
}
