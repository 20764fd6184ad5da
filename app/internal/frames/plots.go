package frames

import (
	"math"

	"ticklab/sim/display"
)

// axes is a plot's frame, in CSS pixels, and the values at its ends.
type axes struct {
	left, right, top, bottom float64
	minX, maxX, maxY         float64
}

func newAxes(width, height, minX, maxX, maxY float64) axes {
	return axes{52, width - 14, 22, height - 20, minX, max(maxX, minX+1e-6), max(maxY, 1e-6)}
}

func (a axes) x(v float64) float64 { return a.left + (v-a.minX)/(a.maxX-a.minX)*(a.right-a.left) }
func (a axes) y(v float64) float64 { return a.bottom - v/a.maxY*(a.bottom-a.top) }

// tickStep returns the 1, 2 or 5 times a power of ten that cuts a span into at most
// n parts, and the decimals that it needs.
func tickStep(span, n float64) (step float64, decimals int) {
	for step, decimals = 1e-6, 6; ; decimals = max(decimals-1, 0) {
		for _, times := range [...]float64{1, 2, 5} {
			if span/(step*times) <= max(n, 1) {
				return step * times, decimals
			}
		}
		step *= 10
	}
}

// draw rules the plot. Ticks on the y axis are at least leastY apart.
func (a axes) draw(l *display.List, title, xUnit string, leastY float64) {
	l.Pen(display.Text, 1)
	l.Text(0, 12, display.Left).Say(title)
	step, decimals := tickStep(max(a.maxY, 5*leastY), 5)
	for v := 0.0; v <= a.maxY; v += step {
		l.Pen(display.Rule, 1)
		l.Rect(a.left, a.y(v), a.right-a.left, 1)
		l.Pen(display.Muted, 1)
		l.Text(a.left-6, a.y(v)+4, display.Right).Number(v, decimals)
	}
	step, decimals = tickStep(a.maxX-a.minX, (a.right-a.left)/70)
	for v := math.Ceil(a.minX/step) * step; v <= a.maxX; v += step {
		l.Rect(a.x(v), a.bottom, 1, 4)
		l.Text(min(a.x(v), a.right-12), a.bottom+16, display.Centre).Number(v, decimals).Say(xUnit)
	}
}

func (d *dialog) drawTimes(l *display.List, width, height float64) {
	if d.study == nil {
		return
	}
	r, buckets := d.study.report, d.study.buckets
	a := newAxes(width, height, 0, r.Seconds, r.MaxMs*1.12)
	a.draw(l, "frame time, ms", " s", 0)
	// A bucket spans its shortest frame to its longest, so no spike is hidden.
	l.Stroke(display.LaneA, 1, 1, 0)
	l.Line()
	for _, b := range buckets {
		l.To(a.x(b.Seconds), a.y(b.MinMs))
		l.To(a.x(b.Seconds), a.y(b.MaxMs))
	}
	l.To(a.right, a.y(buckets[len(buckets)-1].MaxMs))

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
	a := newAxes(width, height, bins[0].FromMs, bins[len(bins)-1].ToMs, float64(most))
	a.draw(l, "frames of each length", " ms", 1)
	l.Pen(display.LaneA, 0.85)
	for _, b := range bins {
		if b.Frames > 0 { // even one frame must show
			top := min(a.y(float64(b.Frames)), a.bottom-2)
			l.Rect(a.x(b.FromMs), top, max(a.x(b.ToMs)-a.x(b.FromMs)-1, 1), a.bottom-top)
		}
	}
}
