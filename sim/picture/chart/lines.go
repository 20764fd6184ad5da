package chart

import (
	"strings"

	"ticklab/sim/display"
	"ticklab/sim/setting"
	"ticklab/sim/sweep"
)

// MostLines is how many marks there are to tell lines apart.
const MostLines = 6

func mark(l *display.List, row int, x, y float64) {
	const r = 3.5
	switch row {
	case 0:
		l.Disc(x, y, r-0.5)
	case 1:
		l.Line(x-r, y-r, x+r, y-r, x+r, y+r, x-r, y+r, x-r, y-r)
	case 2:
		l.Shape(x, y-r-1, x+r+1, y+r, x-r-1, y+r)
	case 3:
		l.Ring(x, y, r+0.5)
	case 4:
		l.Shape(x, y-r-1, x+r+1, y, x, y+r+1, x-r-1, y)
	default:
		l.Line(x, y+r+1, x+r+1, y-r, x-r-1, y-r, x, y+r+1)
	}
}

func (c *Chart) drawLines(l *display.List) {
	c.drawKey(l)
	c.left = max(c.left, textWidth(short(c.high))+10, textWidth(short(c.low))+10)
	c.keepRoom()
	for value := range c.ticks.Within(c.low, c.high) {
		Rule(l, c.left, c.right, c.up(c.part(value))).Say(short(value))
	}
	joined := c.Sweep.Axes[0].Setting.Kind != setting.Choice && c.Columns() > 1
	for row := range c.Rows() {
		if l.Stroke(c.ink(), 0.55, 1.5, 0); joined {
			c.trace(l, row, c.Measure.Name, true)
		}
		l.Stroke(c.ink(), 1, 1.5, 0)
		for column := range c.Columns() {
			if x, y, ok := c.place(row*c.Columns() + column); ok {
				mark(l, row, x, y)
			}
		}
		if formulaPen(l); c.HasFormula() {
			c.trace(l, row, sweep.Formula, joined)
		}
	}
}

// trace strokes one row of a number, with gaps where runs did not give it.
func (c *Chart) trace(l *display.List, row int, name string, joined bool) {
	begun := false
	for column := range c.Columns() {
		value, ok := c.number(row*c.Columns()+column, name)
		switch x, y := c.across(column), c.up(c.part(value)); {
		case ok && !joined:
			l.Line(x-12, y, x+12, y)
		case ok && begun:
			l.To(x, y)
		case ok:
			l.Line(x, y)
		}
		begun = ok
	}
}

// drawKey puts the legend above the plot, which gives up the room.
func (c *Chart) drawKey(l *display.List) {
	x, y := 0.0, 12.0
	entry := func(text string, symbol float64, draw func()) {
		if x > 0 && x+symbol+textWidth(text) > c.right {
			x, y = 0, y+16
		}
		draw()
		l.Pen(display.Muted, 1)
		l.Text(x+symbol, y, display.Left).Say(text)
		x += symbol + textWidth(text) + 16
	}
	two := len(c.Sweep.Axes) == 2
	if two {
		entry(c.Sweep.Axes[1].Setting.Label+":", 0, func() {})
	}
	for row := range c.Rows() {
		name := "measured"
		if two {
			name = strings.TrimSpace(Tick(c.Sweep.Axes[1], row) + " " + c.Sweep.Axes[1].Setting.Unit)
		}
		entry(name, 14, func() { l.Stroke(c.ink(), 1, 1.5, 0); mark(l, row, x+5, y-4) })
	}
	if c.HasFormula() {
		entry("formula", 25, func() { formulaPen(l); l.Line(x, y-4, x+20, y-4) })
	}
	c.top += y + 6
}
