package timeline

import (
	"math"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/picture/axis"
)

// window returns the stretch of wall time in view, which has the present near its right.
func window(now, span time.Duration) (from, to time.Duration) {
	from = max(now-span*85/100, 0)
	return from, from + span
}

// row is a band of the plot, in CSS pixels.
type row struct{ top, bottom float64 }

// y places a share of the row's height, counted from its floor.
func (r row) y(share float64) float64 { return r.bottom - min(max(share, 0), 1)*(r.bottom-r.top) }

// plot draws a stretch of a trace.
type plot struct {
	ink            display.Ink
	hover          time.Duration // negative for none
	guessedRefresh float64       // Hz, for frames that do not know their display's

	trace              sim.Trace
	now, from, to      time.Duration
	first, end         int // the frames that touch the stretch
	left, right, floor float64
}

func (p *plot) frame(trace sim.Trace, now, span time.Duration, width, height float64) {
	p.trace, p.now = trace, now
	p.from, p.to = window(now, span)
	p.first, p.end = max(trace.Count(p.from)-1, 0), min(trace.Count(p.to)+1, trace.Len())
	p.left, p.right, p.floor = 74, width-4, height-20
}

func (p *plot) x(at time.Duration) float64 {
	return p.left + min(max(float64(at-p.from)/float64(p.to-p.from), 0), 1)*(p.right-p.left)
}

func (p *plot) timeAt(x float64) time.Duration {
	if p.right <= p.left {
		return 0
	}
	return p.from + time.Duration(min(max((x-p.left)/(p.right-p.left), 0), 1)*float64(p.to-p.from))
}

func (p *plot) within(at time.Duration) bool { return at >= p.from && at <= p.to }

// pitch is the mean room for a frame, in px.
func (p *plot) pitch() float64 {
	if p.end-p.first < 2 {
		return p.right - p.left
	}
	return (p.x(p.trace.Frame(p.end-1).At) - p.x(p.trace.Frame(p.first).At)) / float64(p.end-p.first-1)
}

func (p *plot) draw(l *display.List) {
	const gap = 8
	each := (p.floor - 46 - 3*gap) / 3
	refreshes, frames := row{4, 14}, row{22, 42}
	steps := row{frames.bottom + gap, frames.bottom + gap + each}
	owed := row{steps.bottom + gap, steps.bottom + gap + each}
	game := row{owed.bottom + gap, p.floor - 2}

	p.drawAxis(l)
	p.drawRefreshes(l, refreshes)
	p.drawFrames(l, frames)
	p.drawSteps(l, steps)
	p.drawOwed(l, owed)
	p.drawGame(l, game)

	l.Pen(display.Paper, 0.6) // what has not happened yet, or not again
	l.Rect(p.x(p.now)+1, 0, p.right-p.x(p.now)+4, p.floor)
	l.Pen(display.Text, 1)
	l.Rect(p.x(p.now), 0, 1, p.floor+4)
	if p.hover >= 0 {
		l.Stroke(display.Text, 0.8, 1, 2)
		l.Line(p.x(p.hover), 0, p.x(p.hover), p.floor)
	}
}

// title names a row, and starts the text under the name that gives its scale.
func (p *plot) title(l *display.List, r row, name string) display.Phrase {
	l.Pen(display.Rule, 1)
	l.Rect(p.left, r.bottom, p.right-p.left, 1)
	y := min(r.top+12, r.bottom)
	l.Pen(display.Text, 1)
	l.Text(0, y, display.Left).Say(name)
	l.Pen(display.Muted, 1)
	return l.Text(0, y+14, display.Left)
}

func (p *plot) drawAxis(l *display.List) {
	const labelRoom = 46 // px
	ticks := axis.Apart(max(labelRoom*(p.to-p.from).Seconds()/max(p.right-p.left, 1), 0.01))
	for seconds := range ticks.Within(p.from.Seconds(), p.to.Seconds()) {
		x := p.x(time.Duration(math.Round(seconds * 1e9)))
		l.Pen(display.Rule, 0.6)
		l.Rect(x, 0, 1, p.floor+3)
		if x < p.right-22 && x > p.left+12 {
			l.Pen(display.Muted, 1)
			l.Text(x, p.floor+15, display.Centre).Number(seconds, ticks.Decimals).Say(" s")
		}
	}
	l.Pen(display.Muted, 1)
	l.Text(0, p.floor+15, display.Left).Say("wall time")
}
