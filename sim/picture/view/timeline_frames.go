package view

import (
	"math"
	"time"

	"ticklab/sim/display"
)

// drawRefreshes takes a modelled display's own grid. A real display is not known,
// so its refreshes are inferred from frames that last a whole number of them.
func (p *plot) drawRefreshes(l *display.List, r row) {
	p.title(l, r, "refreshes")
	l.Pen(display.Solid, 0.8)
	last := math.Inf(-1)
	for i := p.first; i < p.end; i++ {
		f := p.trace.Frame(i)
		hz := f.Refresh
		if hz == 0 {
			hz = p.guessedRefresh
		}
		period, offset := time.Duration(1e9/max(hz, 1)), time.Duration(0)
		if n := math.Round(f.Took.Seconds() * hz); n > 0 && math.Abs(f.Took.Seconds()*hz-n) < 0.15 && f.OnRefresh {
			period = f.Took / time.Duration(n)
		} else if f.Refresh > 0 {
			offset = f.At % period
		} else {
			continue
		}
		if float64(period)/float64(p.to-p.from)*(p.right-p.left) < 2.5 { // too close to tell apart
			l.Pen(display.Solid, 0.25)
			l.Rect(p.x(f.At-f.Took), r.top, p.x(p.trace.Frame(p.end-1).At)-p.x(f.At-f.Took), r.bottom-r.top)
			return
		}
		at := f.At - offset
		at -= (at - max(f.At-f.Took, p.from)) / period * period
		for ; at <= min(f.At, p.to); at += period {
			if x := p.x(at); x > last+1 && at >= p.from {
				l.Rect(x, r.top, 1, r.bottom-r.top)
				last = x
			}
		}
	}
}

func (p *plot) drawFrames(l *display.List, r row) {
	p.title(l, r, "frames")
	bar := row{r.top + 4, r.bottom}
	if p.first < p.end {
		l.Pen(display.Rule, 0.45) // waiting, wherever no work covers it
		from := p.x(p.trace.Frame(p.first).Start)
		l.Rect(from, bar.top, p.x(max(p.now, p.trace.Frame(p.end-1).Start))-from, bar.bottom-bar.top)
	}
	l.Pen(p.ink, 1)
	p.drawWork(l, bar, func(start, stepped, _ time.Duration) (from, to time.Duration) { return start, stepped })
	l.Pen(p.ink, 0.35)
	p.drawWork(l, bar, func(_, stepped, drawn time.Duration) (from, to time.Duration) { return stepped, drawn })
	if p.pitch() < 3 {
		return // marks for each frame's start would only make a pattern of their own
	}
	l.Pen(display.Text, 0.8)
	free := math.Inf(-1)
	for i := p.first; i < p.end; i++ {
		if start := p.trace.Frame(i).Start; p.within(start) && p.x(start) >= free {
			l.Rect(p.x(start), r.top, 1, r.bottom-r.top)
			free = p.x(start) + 3
		}
	}
}

// drawWork fills one phase of each frame.
func (p *plot) drawWork(l *display.List, r row, phase func(start, stepped, drawn time.Duration) (from, to time.Duration)) {
	free := math.Inf(-1) // so that frames narrower than a pixel are not painted over and over
	for i := p.first; i < p.end; i++ {
		stepped, drawn, _ := phases(p.trace, i)
		from, to := phase(p.trace.Frame(i).Start, stepped, drawn)
		if left, right := max(p.x(from), free), p.x(to); right > left {
			l.Rect(left, r.top, right-left, r.bottom-r.top)
			free = max(right, left+1)
		}
	}
}
