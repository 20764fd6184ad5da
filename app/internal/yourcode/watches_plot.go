package yourcode

import (
	"ticklab/sim/display"
	"ticklab/sim/picture/axis"
	"ticklab/sim/script"
)

// The chart's span in wall seconds: it grows from the least, and then scrolls.
const leastSpan, mostSpan = 2.0, 10.0

func (w *watches) draw(l *display.List, width, height float64) {
	lanes := w.shown()
	if len(lanes) == 0 {
		return
	}
	now := w.page.Player().Wall().Seconds()
	chart := script.Chart{Left: 56, Top: 8, Right: width - 16, Bottom: height - 22, From: max(now-mostSpan, 0), To: max(now, leastSpan)}
	for _, lane := range lanes {
		chart.Fit(lane.Watch)
	}
	drawAxes(l, &chart)
	if at := w.compared.PartedSeconds; !w.compared.Agrees && w.run == w.page.Player().Run() && at >= chart.From && at <= chart.To {
		l.Stroke(display.Alarm, 1, 1, 3)
		l.Line(chart.X(at), chart.Top, chart.X(at), chart.Bottom)
	}
	// Each line is thinner than the one under it, so lanes that agree can all be seen.
	for i, lane := range lanes {
		l.Stroke(display.LaneInk(lane.lane), 1, 1.5+float64(len(lanes)-1-i), 0)
		chart.Draw(l, lane.Watch)
	}
}

func drawAxes(l *display.List, c *script.Chart) {
	const labelWidth = 70
	for _, value := range []float64{c.Low, c.High} {
		axis.Rule(l, c.Left, c.Right, c.Y(value)).Say(script.Figure(value))
	}
	l.Pen(display.Muted, 1)
	for at := range axis.Apart((c.To-c.From)*labelWidth/max(c.Right-c.Left, 1)).Within(c.From, c.To) {
		l.Text(c.X(at), c.Bottom+17, display.Centre).Say(script.Figure(at)).Say(" s")
	}
}
