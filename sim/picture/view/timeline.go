package view

import (
	"math"
	"slices"
	"time"

	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/display"
	"ticklab/sim/loop"
	"ticklab/sim/picture/chart"
	"ticklab/sim/setting"
)

// Timeline sets a lane's refreshes, frames and steps on one axis of wall time.
type Timeline struct {
	Subject
	// Hover is the wall time under a pointer, or 0.
	Hover time.Duration
	// Refresh is a guess at the display's rate in Hz, for frames that do not know it.
	Refresh float64

	plot plot // as last drawn
}

// spans are the levels of zoom.
var spans = [...]time.Duration{100 * time.Millisecond, 250 * time.Millisecond, 500 * time.Millisecond,
	time.Second, 2 * time.Second, 5 * time.Second, 10 * time.Second, 20 * time.Second, time.Minute}

// storySpan returns the wall time that it takes to see what a lane's settings do.
func storySpan(v setting.Values, realClock bool) time.Duration {
	beat := math.Abs(v.Float(clock.Hz) - v.Float(loop.Rate))
	switch {
	case beat > 0 && beat < 0.5 && !realClock:
		return time.Duration(min(1.2/beat, 60) * 1e9) // a whole period of the beat
	case v.Float(clock.Hz) < 10, v.Float(clock.FrameLoad)+v.Float(clock.Jitter) > 100, v.Float(clock.Spike) > 0, v.Float(clock.StepLoad)*v.Float(loop.Rate) >= 1000:
		return 10 * time.Second
	}
	return time.Second
}

// Span returns the wall time across the plot: the link's [link.Span], or else one that
// shows the lane's story and several of its frames, however long they have become.
func (t *Timeline) Span() time.Duration {
	if t.span > 0 {
		return t.span
	}
	want := t.story
	for age := range 4 {
		f, _ := t.back(age)
		want = max(want, 3*f.Took)
	}
	return spanFrom(want)
}

// spanFrom returns the closest level of zoom that shows at least so much.
func spanFrom(least time.Duration) time.Duration {
	i, _ := slices.BinarySearch(spans[:], least)
	return spans[min(i, len(spans)-1)]
}

// Zoomed returns the span of the next level of zoom, or the present one if there is none.
func (t *Timeline) Zoomed(in bool) time.Duration {
	now := t.Span()
	if !in {
		return spanFrom(now + 1)
	}
	i, _ := slices.BinarySearch(spans[:], now)
	return min(spans[max(i-1, 0)], now)
}

// window returns the stretch of wall time in view, which has the present near its right.
func (t *Timeline) window() (from, to time.Duration) {
	span := t.Span()
	from = max(t.now-span*85/100, 0)
	return from, from + span
}

// Draw adds the timeline to a list, at a size in CSS pixels.
func (t *Timeline) Draw(l *display.List, width, height float64) {
	p := &t.plot
	*p = plot{ink: t.ink, hover: t.Hover, guessedRefresh: t.Refresh, trace: t.trace, now: t.now}
	p.from, p.to = t.window()
	p.findFrames()
	if t.worded {
		height -= p.drawKey(l, width, height)
	}
	p.left, p.right, p.floor = 74, width-4, height-20
	p.draw(l)
}

// TimeAt returns the wall time under a pointer, on the plot as last drawn.
func (t *Timeline) TimeAt(x float64) time.Duration { return t.plot.timeAt(x) }

// row is a band of the plot, in CSS pixels.
type row struct{ top, bottom float64 }

// y places a share of the row's height, counted from its floor.
func (r row) y(share float64) float64 { return r.bottom - min(max(share, 0), 1)*(r.bottom-r.top) }

// plot draws a stretch of a trace.
type plot struct {
	ink            display.Ink
	hover          time.Duration // 0 for none
	guessedRefresh float64       // Hz, for frames that do not know their display's

	trace              sim.Trace
	now, from, to      time.Duration
	first, end         int // the frames that touch the stretch
	left, right, floor float64
}

func (p *plot) findFrames() {
	p.first, p.end = max(p.trace.Count(p.from)-1, 0), min(p.trace.Count(p.to)+1, p.trace.Len())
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
	each := max((p.floor-46-3*gap)/3, 4)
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

	p.drawPresent(l)
}

// title names a row, and starts the text under the name that gives its scale.
func (p *plot) title(l *display.List, r row, name string) display.Phrase {
	l.Pen(display.Rule, 1)
	l.Rect(p.left, r.bottom, p.right-p.left, 1)
	y := min(r.top+12, r.bottom)
	l.Pen(display.Text, 1)
	l.Text(0, y, display.Left).Say(name)
	l.Pen(display.Muted, 1)
	if r.bottom-r.top < 22 {
		l.Pen(display.Muted, 0) // there is no room for it
	}
	return l.Text(0, y+14, display.Left)
}

func (p *plot) drawAxis(l *display.List) {
	const labelRoom = 46 // px
	ticks := chart.TicksApart(max(labelRoom*(p.to-p.from).Seconds()/max(p.right-p.left, 1), 0.01))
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

// drawKey names the shades along the bottom, and returns the height that it took.
func (p *plot) drawKey(l *display.List, width, height float64) (taken float64) {
	x, y, columns := 74.0, height-4, 4
	taken = 20
	if width < narrow {
		x, y, columns, taken = 0, y-16, 2, 36
	}
	for i, key := range [...]struct {
		ink     display.Ink
		opacity float64
		name    string
	}{{p.ink, 1, "step work"}, {p.ink, 0.35, "drawing, load"}, {display.Rule, 0.6, "waiting"}, {display.Alarm, 1, "dropped time"}} {
		left, base := x+float64(i%columns)*112, y+float64(i/columns)*16
		l.Stroke(key.ink, key.opacity, 1.5, 0)
		if key.ink == display.Alarm {
			l.Cross(left+7, base-4, 3)
		} else {
			l.Rect(left, base-9, 14, 10)
		}
		l.Pen(display.Muted, 1)
		text := l.Text(left+19, base, display.Left).Say(key.name)
		if key.ink == display.Rule && p.end > 0 && p.trace.Frame(p.end-1).Refresh == 0 {
			text.Say(", other") // measured frames hold work that is not known
		}
	}
	return taken
}

// drawPresent marks the moment on screen, and the one under the pointer.
func (p *plot) drawPresent(l *display.List) {
	l.Pen(display.Paper, 0.6) // what has not happened yet, or not again
	l.Rect(p.x(p.now)+1, 0, p.right-p.x(p.now)+4, p.floor)
	l.Pen(display.Text, 1)
	l.Rect(p.x(p.now), 0, 1, p.floor+4)
	if p.hover > 0 {
		l.Stroke(display.Text, 0.8, 1, 2)
		l.Line(p.x(p.hover), 0, p.x(p.hover), p.floor)
	}
}
