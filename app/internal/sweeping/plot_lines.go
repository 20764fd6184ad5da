package sweeping

import (
	"strings"

	"ticklab/sim/display"
	"ticklab/sim/picture/axis"
	"ticklab/sim/setting"
	"ticklab/sim/sweep"
)

// mostLines is how many marks there are to tell lines apart.
const mostLines = 6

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

func (f *figure) drawLines(l *display.List) {
	f.drawKey(l)
	f.left = max(f.left, textWidth(short(f.high))+10, textWidth(short(f.low))+10)
	for value := range f.ticks.Within(f.low, f.high) {
		axis.Rule(l, f.left, f.right, f.up(f.part(value))).Say(short(value))
	}
	joined := f.sweep.Axes[0].Setting.Kind != setting.Choice && f.columns() > 1
	for row := range f.rows() {
		if l.Stroke(f.ink(), 0.55, 1.5, 0); joined {
			f.trace(l, row, f.measure.Name, true)
		}
		l.Stroke(f.ink(), 1, 1.5, 0)
		for column := range f.columns() {
			if x, y, ok := f.place(row*f.columns() + column); ok {
				mark(l, row, x, y)
			}
		}
		if formulaPen(l); f.hasFormula() {
			f.trace(l, row, sweep.Formula, joined)
		}
	}
}

// trace strokes one row of a number, with gaps where runs did not give it.
func (f *figure) trace(l *display.List, row int, name string, joined bool) {
	begun := false
	for column := range f.columns() {
		value, ok := f.number(row*f.columns()+column, name)
		switch x, y := f.across(column), f.up(f.part(value)); {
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
func (f *figure) drawKey(l *display.List) {
	x, y := 0.0, 12.0
	entry := func(text string, symbol float64, draw func()) {
		if x > 0 && x+symbol+textWidth(text) > f.right {
			x, y = 0, y+16
		}
		draw()
		l.Pen(display.Muted, 1)
		l.Text(x+symbol, y, display.Left).Say(text)
		x += symbol + textWidth(text) + 16
	}
	two := len(f.sweep.Axes) == 2
	if two {
		entry(f.sweep.Axes[1].Setting.Label+":", 0, func() {})
	}
	for row := range f.rows() {
		name := "measured"
		if two {
			name = strings.TrimSpace(tick(f.sweep.Axes[1], row) + " " + f.sweep.Axes[1].Setting.Unit)
		}
		entry(name, 14, func() { l.Stroke(f.ink(), 1, 1.5, 0); mark(l, row, x+5, y-4) })
	}
	if f.hasFormula() {
		entry("formula", 25, func() { formulaPen(l); l.Line(x, y-4, x+20, y-4) })
	}
	f.top += y + 6
}
