package spring

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
)

// chart plots a value against the game time since the release.
type chart struct {
	box
	from, to  float64 // game seconds
	low, high float64
}

// newChart draws a panel, and returns the chart under its heading.
func (s *spring) newChart(l *display.List, b box, low, high float64, edge display.Ink) chart {
	const margin, heading = 8.0, 22.0
	art.Panel(l, b.left, b.top, b.width, b.height, edge)
	window := s.past.window.Seconds()
	from := max(s.past.newest.Seconds()-window, 0)
	return chart{box{b.left + margin, b.top + heading, b.width - 2*margin, b.height - heading - margin}, from, from + window, low, high}
}

func (c chart) x(seconds float64) float64 { return c.left + c.width*(seconds-c.from)/(c.to-c.from) }

func (c chart) y(value float64) float64 {
	return c.bottom() - c.height*art.Clamp((value-c.low)/(c.high-c.low), 0, 1)
}

func (c chart) heading() float64 { return c.top - 6 }

// largest returns the largest size among the points that a chart shows. A chart makes room
// for it, since a line along the top would look like one that has stopped growing.
func (p *past) largest(values *kit.Ring) (size float64) {
	for age, back := 0, 0.0; age < values.Len() && back <= p.window.Seconds(); age++ {
		size = max(size, math.Abs(values.Back(age)))
		back += p.gaps.Back(age)
	}
	return size
}

// trace continues a line or a shape through the points, from the newest to the left edge.
func (c chart) trace(l *display.List, p *past, values *kit.Ring) {
	at := p.newest.Seconds()
	l.To(c.x(at), c.y(values.Back(0)))
	for age := 1; age < values.Len() && at > c.from; age++ {
		gap, value := p.gaps.Back(age-1), values.Back(age)
		if at-gap < c.from {
			value, gap = art.Mix(values.Back(age-1), value, (at-c.from)/gap), at-c.from
		}
		at -= gap
		l.To(c.x(at), c.y(value))
	}
}

// plot draws the exact answer as a ghost, and then the lane's own.
func (s *spring) plot(l *display.List, c chart, values *kit.Ring, of func(motion) float64) {
	swings := (c.to - c.from) * s.frequency
	pieces := math.Ceil(max(14*swings, 60))
	art.GhostPen(l)
	l.Line()
	for i := 0.0; i <= pieces; i++ {
		at := art.Mix(c.from, c.to, i/pieces)
		l.To(c.x(at), c.y(of(s.exactAt(at))))
	}

	at := s.past.newest.Seconds()
	coursePen(l)
	l.Line(c.x(at), c.y(values.Back(0)))
	c.trace(l, &s.past, values)
	l.Disc(c.x(at), c.y(values.Back(0)), 3)
	// Where steps are long enough to tell apart, each gets a dot.
	for age := 0; age < values.Len() && at >= c.from; age++ {
		gap := s.past.gaps.Back(age)
		if c.x(c.from+gap)-c.left > 2.5 {
			l.Disc(c.x(at), c.y(values.Back(age)), 2)
		}
		at -= gap
	}
}

func (s *spring) drawStretch(l *display.List, b box) {
	high := max(1.1*s.past.largest(&s.past.xs), 1.3)
	c := s.newChart(l, b, -high, high, display.Rule)
	l.Pen(display.Rule, 1)
	l.Rect(c.left, c.y(0), c.width, 1)
	s.plot(l, c, &s.past.xs, func(m motion) float64 { return m.x })
	l.Pen(display.Muted, 1)
	l.Text(c.left, c.heading(), display.Left).Say("position")
	span := l.Text(c.right(), c.heading(), display.Right).Say("last ")
	if seconds := s.past.window.Seconds(); seconds < 1 {
		span.Number(1000*seconds, 0).Say(" ms")
	} else {
		span.Number(seconds, number.Decimals(seconds)).Say(" s")
	}
}

func (s *spring) drawEnergy(l *display.List, b box) {
	failed := s.health().failed()
	edge := display.Rule
	if failed {
		edge = display.Alarm
	}
	c := s.newChart(l, b, 0, max(1.1*s.past.largest(&s.past.energies), 1.6), edge)
	l.Pen(display.Lane, 0.15)
	l.Shape(c.left, c.bottom(), c.x(s.past.newest.Seconds()), c.bottom())
	c.trace(l, &s.past, &s.past.energies)
	s.plot(l, c, &s.past.energies, motion.energy)

	l.Pen(display.Muted, 1)
	l.Text(c.left, c.heading(), display.Left).Say("energy")
	if failed {
		art.Failure(l, c.left+51, c.heading()-4)
	}
	l.Pen(art.InkOf(failed), 1)
	sayEnergy(l.Text(c.right(), c.heading(), display.Right), s.at.energy())
}

// sayEnergy writes an energy of any size in at most nine letters.
func sayEnergy(p display.Phrase, energy float64) {
	switch {
	case energy < explosion:
		p.Number(100*energy, 0).Say("%")
	case energy < 1e6:
		p.Say("×").Number(energy, 0)
	case energy < ceiling:
		p.Say("×10^").Number(math.Floor(math.Log10(energy)), 0)
	default:
		p.Say(">10^").Number(math.Log10(ceiling), 0)
	}
}

// coursePen is that of the lane's own line in a chart.
func coursePen(l *display.List) { l.Stroke(display.Lane, 1, 1.5, 0) }
