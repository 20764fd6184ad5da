package frames

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/picture/chart"
)

// axes is a plot's frame, in CSS pixels, and the values at its far ends. Both start at 0.
type axes struct {
	left, right, top, bottom float64
	maxX, maxY               float64
}

func newAxes(width, height, maxX, maxY float64) axes {
	return axes{52, max(width-14, 53), 22, max(height-20, 23), max(maxX, 1e-6), max(maxY, 1e-6)}
}

func (a axes) x(v float64) float64 { return a.left + v/a.maxX*(a.right-a.left) }
func (a axes) y(v float64) float64 { return a.bottom - v/a.maxY*(a.bottom-a.top) }

// draw rules the plot. Ticks on the y axis are at least leastY apart.
func (a axes) draw(l *display.List, title, xUnit string, leastY float64) {
	l.Pen(display.Text, 1)
	l.Text(0, 12, display.Left).Say(title)
	ticks := chart.TicksApart(max(a.maxY/5, leastY))
	for v := range ticks.Within(0, a.maxY) {
		chart.Rule(l, a.left, a.right, a.y(v)).Number(v, ticks.Decimals)
	}
	const labelRoom = 70 // px
	ticks = chart.TicksApart(a.maxX / max((a.right-a.left)/labelRoom, 1))
	for v := range ticks.Within(0, a.maxX) {
		l.Rect(a.x(v), a.bottom, 1, 4)
		l.Text(min(a.x(v), a.right-12), a.bottom+16, display.Centre).Number(v, ticks.Decimals).Say(xUnit)
	}
}

func (d *dialog) drawTimes(l *display.List, width, height float64) {
	if d.study == nil || d.study.report.Sampled {
		return
	}
	r, buckets := d.study.report, d.study.buckets
	title, top := "frame time, ms", r.MaxMs
	if enough := max(200, 3*r.P99Ms); top > 2*enough { // one long gap would flatten all the rest
		title, top = title+" (cut off at the top)", enough
	}
	a := newAxes(width, height, r.Seconds, top*1.12)
	a.draw(l, title, " s", 0)
	y := func(length time.Duration) float64 { return a.y(min(length.Seconds()*1000, top)) }
	// A bucket spans its shortest frame to its longest, so no spike is hidden.
	l.Stroke(display.LaneA, 1, 1, 0)
	l.Line()
	for _, b := range buckets {
		l.To(a.x(b.from.Seconds()), y(b.least))
		l.To(a.x(b.from.Seconds()), y(b.most))
		l.To(a.x(b.to.Seconds()), y(b.most))
	}

	from, to := a.x(min(d.from, r.Seconds)), a.x(min(d.to, r.Seconds))
	l.Pen(display.Paper, 0.7) // outside the chosen stretch
	l.Rect(a.left-1, a.top-2, from-a.left, a.bottom-a.top)
	l.Rect(to+1, a.top-2, a.right-to, a.bottom-a.top)
	l.Stroke(display.Alarm, 1, 1.75, 0)
	for _, f := range r.Findings {
		if at, ok := f.Figures["atSeconds"]; ok {
			l.Cross(a.x(at), a.top+2, 3.5)
		}
	}
}

func (d *dialog) drawHistogram(l *display.List, width, height float64) {
	if d.study == nil || len(d.study.report.Histogram) == 0 {
		return
	}
	bins, most := d.study.report.Histogram, 0
	for _, b := range bins {
		most = max(most, b.Frames)
	}
	// The last bin may be far wider than the rest, but is drawn like them.
	title, each, last := "frames of each length", bins[0].ToMs, bins[len(bins)-1]
	if last.ToMs-last.FromMs > 1.5*each {
		title += " (last bar: or longer)"
	}
	a := newAxes(width, height, last.FromMs+each, float64(most))
	a.draw(l, title, " ms", 1)
	l.Pen(display.LaneA, 0.85)
	for _, b := range bins {
		if b.Frames > 0 { // even one frame must show
			top := min(a.y(float64(b.Frames)), a.bottom-2)
			l.Rect(a.x(b.FromMs), top, max(a.x(each)-a.left-1, 1), a.bottom-top)
		}
	}
}
