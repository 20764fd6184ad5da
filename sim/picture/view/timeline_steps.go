package view

import (
	"math"
	"time"

	"ticklab/sim/display"
)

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
			if teeth { // from afar, the row's scale has no room for it
				l.Line(last, y(peak(i)), last, y(peak(i)-dropped(p.trace, i)))
			}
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

// drawGame sets game time, as it reaches the screen, against a dashed line that keeps up
// with wall time.
func (p *plot) drawGame(l *display.List, r row) {
	if p.first >= p.end {
		p.title(l, r, "game time")
		return
	}
	start := p.trace.Frame(p.first)
	start.At, start.Game = seenAt(p.trace, p.first-1), start.Game-start.Stepped
	most := max(p.to-start.At, p.trace.Frame(p.end-1).Game-start.Game)
	scale(p.title(l, r, "game time"), most)
	y := func(d time.Duration) float64 { return r.y(float64(d) / float64(most)) }
	l.Stroke(display.Muted, 1, 1, 2)
	l.Line(p.left, y(p.from-start.At), p.right, y(p.to-start.At))
	l.Stroke(p.ink, 1, 1.5, 0)
	l.Line(p.left, y(0))
	level, last := y(0), math.Inf(-1)
	for i := p.first; i < p.end && seenAt(p.trace, i) <= p.to; i++ {
		if x := p.x(seenAt(p.trace, i)); x >= last+1 {
			last = x
			l.To(last, level)
			level = y(p.trace.Frame(i).Game - start.Game)
			l.To(last, level)
		}
	}
	l.To(max(p.x(p.now), last), level)
}
