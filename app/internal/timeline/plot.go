package timeline

import (
	"math"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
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
	tick, decimals := 10*time.Millisecond, 2
	for i := 0; float64(tick)/float64(p.to-p.from)*(p.right-p.left) < labelRoom && tick < time.Minute; i++ {
		if tick = tick * [...]time.Duration{4, 5, 4}[i%3] / 2; i%3 == 2 { // 1, 2, 5, 10
			decimals = max(decimals-1, 0)
		}
	}
	for at := (p.from + tick - 1) / tick * tick; at <= p.to; at += tick {
		l.Pen(display.Rule, 0.6)
		l.Rect(p.x(at), 0, 1, p.floor+3)
		if p.x(at) < p.right-22 && p.x(at) > p.left+12 {
			l.Pen(display.Muted, 1)
			l.Text(p.x(at), p.floor+15, display.Centre).Number(at.Seconds(), decimals).Say(" s")
		}
	}
	l.Pen(display.Muted, 1)
	l.Text(0, p.floor+15, display.Left).Say("wall time")
}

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
	if p.first < p.end {
		l.Pen(display.Rule, 0.45) // waiting, wherever no work covers it
		from := p.x(p.trace.Frame(p.first).Start)
		l.Rect(from, r.top+4, p.x(max(p.now, p.trace.Frame(p.end-1).Start))-from, r.bottom-r.top-4)
	}
	for layer, opacity := range [...]float64{1, 0.35, 1} {
		if l.Pen(p.ink, opacity); layer == 2 && p.pitch() < 3 {
			return // marks for each frame's start would only make a pattern of their own
		} else if layer == 2 {
			l.Pen(display.Text, 0.8)
		}
		covered := math.Inf(-1) // so that frames narrower than a pixel are not painted over and over
		for i := p.first; i < p.end; i++ {
			start := p.trace.Frame(i).Start
			stepped, drawn, _ := phases(p.trace, i)
			from, to := p.x(start), p.x(stepped)
			switch layer {
			case 1:
				from, to = to, p.x(drawn)
			case 2:
				if p.within(start) && from >= covered {
					l.Rect(from, r.top, 1, r.bottom-r.top)
					covered = from + 3
				}
				continue
			}
			if from = max(from, covered); to > from {
				l.Rect(from, r.top+4, to-from, r.bottom-r.top-4)
				covered = max(to, from+1)
			}
		}
	}
}

// drawSteps gives each frame a stack of its steps. Where several frames share a
// column it shows the one with most, and a dot if one had none.
func (p *plot) drawSteps(l *display.List, r row) {
	most := int64(2)
	for i := p.first; i < p.end; i++ {
		most = max(most, p.trace.Frame(i).Steps)
	}
	p.title(l, r, "steps").Say("0–").Number(float64(most), 0)
	width, each := min(max(math.Floor(p.pitch())-2, 2), 6), (r.bottom-r.top)/float64(most)
	l.Pen(p.ink, 0.85)
	for i := p.first; i < p.end; {
		f := p.trace.Frame(i)
		x, high, low := p.x(f.At), f.Steps, f.Steps
		for i++; i < p.end && p.x(p.trace.Frame(i).At) < x+1.5; i++ {
			high, low = max(high, p.trace.Frame(i).Steps), min(low, p.trace.Frame(i).Steps)
		}
		switch {
		case !p.within(f.At):
			continue
		case each >= 3:
			for n := range high {
				l.Rect(x, r.bottom-float64(n+1)*each, width, each-1)
			}
		case high > 0:
			l.Rect(x, r.bottom-float64(high)*each, width, float64(high)*each)
		}
		if low == 0 {
			l.Ring(x+width/2, r.bottom+3, 1.5)
		}
	}
}

// drawOwed shows the remainder. Close up it climbs with wall time and falls at each
// frame's steps; from afar only what each frame leaves can be seen.
func (p *plot) drawOwed(l *display.List, r row) {
	teeth, least, most := p.pitch() > 5, time.Duration(0), time.Millisecond
	peak := func(i int) time.Duration {
		if f := p.trace.Frame(i); teeth {
			return f.Owed + f.Stepped + max(dropped(p.trace, i), 0)
		}
		return p.trace.Frame(i).Owed
	}
	for i := p.first; i < p.end; i++ {
		least, most = min(least, p.trace.Frame(i).Owed), max(most, peak(i))
	}
	scale(p.title(l, r, "owed"), most)
	y := func(d time.Duration) float64 { return r.y(float64(d-least) / float64(most-least)) }
	l.Stroke(p.ink, 1, 1.25, 0)
	l.Line()
	last := math.Inf(-1)
	for i := p.first; i < p.end; i++ {
		if f := p.trace.Frame(i); p.within(f.At) && (teeth || p.x(f.At) >= last+0.5) {
			last = p.x(f.At)
			l.To(last, y(peak(i)))
			l.To(last, y(f.Owed))
		}
	}
	l.Stroke(display.Alarm, 1, 1.5, 0)
	last = math.Inf(-1)
	for i := p.first; i < p.end; i++ {
		// Less than a millisecond is snapping, not overload.
		if f := p.trace.Frame(i); dropped(p.trace, i) >= time.Millisecond && p.within(f.At) && p.x(f.At) >= last+9 {
			last = p.x(f.At)
			l.Line(last, y(peak(i)), last, y(peak(i)-dropped(p.trace, i)))
			l.Cross(last, r.top, 2.5)
		}
	}
}

func scale(text display.Phrase, most time.Duration) {
	if most < time.Second {
		text.Say("0–").Number(most.Seconds()*1000, 0).Say(" ms")
	} else {
		text.Say("0–").Number(most.Seconds(), 1).Say(" s")
	}
}

// drawGame sets game time against a dashed line that keeps up with wall time.
func (p *plot) drawGame(l *display.List, r row) {
	if p.first >= p.end {
		p.title(l, r, "game time")
		return
	}
	start := p.trace.Frame(p.first)
	if start.At > p.from {
		start.At, start.Game = start.At-start.Took, start.Game-start.Stepped
	}
	most := max(p.to-start.At, p.trace.Frame(p.end-1).Game-start.Game)
	scale(p.title(l, r, "game time"), most)
	y := func(d time.Duration) float64 { return r.y(float64(d) / float64(most)) }
	l.Stroke(display.Muted, 1, 1, 2)
	l.Line(p.left, y(p.from-start.At), p.right, y(p.to-start.At))
	l.Stroke(p.ink, 1, 1.5, 0)
	l.Line(p.left, y(0))
	level, last := y(0), math.Inf(-1)
	for i := p.first; i < p.end && p.trace.Frame(i).At <= p.to; i++ {
		if f := p.trace.Frame(i); p.x(f.At) >= last+1 {
			last = p.x(f.At)
			l.To(last, level)
			level = y(f.Game - start.Game)
			l.To(last, level)
		}
	}
	l.To(max(p.x(p.now), last), level)
}
