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
	timesPen(l)
	l.Line()
	for _, b := range buckets {
		l.To(a.x(b.from.Seconds()), y(b.least))
		l.To(a.x(b.from.Seconds()), y(b.most))
		l.To(a.x(b.to.Seconds()), y(b.most))
	}

	from, to := a.x(min(d.from, r.Seconds)), a.x(min(d.to, r.Seconds))
	unchosenPen(l)
	l.Rect(a.left-1, a.top-2, from-a.left, a.bottom-a.top)
	l.Rect(to+1, a.top-2, a.right-to, a.bottom-a.top)
	for _, f := range r.Findings {
		if at, ok := f.Figures["atSeconds"]; ok {
			drawFinding(l, a.x(at), a.top+2)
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
	barPen(l)
	for _, b := range bins {
		if b.Frames > 0 { // even one frame must show
			top := min(a.y(float64(b.Frames)), a.bottom-2)
			l.Rect(a.x(b.FromMs), top, max(a.x(each)-a.left-1, 1), a.bottom-top)
		}
	}
}

func timesPen(l *display.List) { l.Stroke(display.LaneA, 1, 1, 0) }
func barPen(l *display.List)   { l.Pen(display.LaneA, 0.85) }

// unchosenPen fades what lies outside the chosen stretch.
func unchosenPen(l *display.List) { l.Pen(display.Paper, 0.7) }

func drawFinding(l *display.List, x, y float64) {
	l.Stroke(display.Alarm, 1, 1.75, 0)
	l.Cross(x, y, 3.5)
}

func keyPlots(k *display.Key) {
	times := func(words string) *display.List {
		l := k.Add(words)
		timesPen(l)
		l.Line(4, 24, 26, 24, 29, 5, 32, 24, 60, 24)
		return l
	}
	times("How long each frame took. A flat line is smooth, and a spike is a stutter")
	l := times("Faded: outside the stretch that you chose")
	unchosenPen(l)
	l.Rect(20, 0, display.SwatchWidth, display.SwatchHeight)
	drawFinding(k.Add("The moment of one of the findings"), display.SwatchWidth/2, display.SwatchHeight/2)
	l = k.Add("How many frames had each length. Even frames make one bar")
	barPen(l)
	for i, height := range [...]float64{5, 26, 9, 2} {
		l.Rect(8+12*float64(i), 29-height, 11, height)
	}
}
