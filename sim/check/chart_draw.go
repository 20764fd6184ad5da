package check

import (
	"strings"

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
		drawParting(l, plot.X(c.Parted), plot.Top, plot.Bottom)
	}
	for i, s := range c.Lanes {
		c.setPen(l, i)
		plot.Draw(l, s.Times, s.Values)
	}
}

// setPen makes each line thinner than the one under it, so lanes that agree can all be seen.
func (c Chart) setPen(l *display.List, index int) {
	l.Stroke(display.LaneInk(c.Lanes[index].Lane), 1, 1.5+float64(len(c.Lanes)-1-index), 0)
}

func drawParting(l *display.List, x, top, bottom float64) {
	l.Stroke(display.Alarm, 1, 1, 3)
	l.Line(x, top, x, bottom)
}

// Key adds the chart's marks to a key. judged says that the chart is told when its lanes part.
func (c Chart) Key(k *display.Key, judged bool) {
	for i, s := range c.Lanes {
		l := k.Add("The value in lane " + strings.ToUpper(s.Lane) + ", against wall time")
		c.setPen(l, i)
		l.Line(6, 24, 26, 12, 58, 8)
	}
	if judged && len(c.Lanes) > 1 {
		drawParting(k.Add("The moment at which the lanes first disagreed"), display.SwatchWidth/2, 2, display.SwatchHeight-2)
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
