package view

import (
	"time"

	"ticklab/sim/display"
)

// slot returns the left edge of the column of an age, once it has come to rest.
func (a *accumulator) slot(age int) float64 {
	return a.tankLeft - 8 - float64(age+1)*a.pitch + (a.pitch-a.columnWidth)/2
}

// column returns where the column of an age is now. The newest comes out of the tank.
func (a *accumulator) column(age int) (left, width float64) {
	if age == 0 {
		return mix(a.tankLeft+3, a.slot(0), a.slid), mix(a.tankWidth-6, a.columnWidth, a.slid)
	}
	return mix(a.slot(age-1), a.slot(age), a.slid), a.columnWidth
}

// drawColumn stacks what a frame found in the tank: its steps, its remainder and its spill.
func (a *accumulator) drawColumn(age int) {
	e, ok := a.entry(age)
	if !ok {
		return
	}
	l, opacity := a.list, a.presence(age)
	left, width := a.column(age)
	l.Pen(a.ink, stepTint*opacity)
	a.drawSteps(e, left, width)
	a.drawSpill(e, left, width, opacity)

	if age == 0 {
		opacity = a.parked // until then its remainder is the one in the tank
	}
	if e.Owed < -slight {
		a.drawDebt(left, width, e.Owed, opacity)
	} else if e.Owed > slight {
		l.Pen(a.ink, leftTint*opacity)
		a.band(left, width, e.Stepped, e.kept())
		a.drawCarry(e, age, left+width, opacity)
	}

	l.Pen(display.Text, opacity)
	l.Text(left+width/2, a.labels+18, display.Centre).Number(float64(e.Steps), 0)
	l.Pen(display.Muted, opacity)
	took := l.Text(left+width/2, a.labels+33, display.Centre)
	switch ms := e.Took.Seconds() * 1000; {
	case ms < 99.95:
		took.Number(ms, 1)
	case ms < 9999.5:
		took.Number(ms, 0)
	default:
		took.Number(ms/1000, 0).Say(" s")
	}
}

func (a *accumulator) drawSteps(e entry, left, width float64) {
	if e.Steps == 0 {
		return
	}
	height := a.floor - a.y(e.Stepped)
	if height < 3*float64(e.Steps) { // too many to tell apart
		slab(a.list, left, a.y(e.Stepped), width, height)
		return
	}
	gap := min(height/float64(e.Steps)/4, 2)
	for n := range e.Steps {
		bottom, top := a.y(a.stepEnd(e.Frame, n)), a.y(a.stepEnd(e.Frame, n+1))
		slab(a.list, left, top+gap/2, width, max(bottom-top-gap, 0.5))
	}
}

// drawCarry joins a frame's remainder to the foot of the next column, or of the tank.
func (a *accumulator) drawCarry(e entry, age int, from, opacity float64) {
	to := a.tankLeft
	if age > 0 {
		to, _ = a.column(age - 1)
	}
	if to <= from {
		return
	}
	const pieces = 8
	a.list.Pen(a.ink, freshTint*opacity)
	a.list.Shape()
	for i := 0.0; i <= pieces; i++ {
		a.list.To(mix(from, to, i/pieces), mix(a.y(e.kept()), a.y(e.Owed), ease(i, 0, pieces)))
	}
	for i := float64(pieces); i >= 0; i-- {
		a.list.To(mix(from, to, i/pieces), mix(a.y(e.Stepped), a.floor, ease(i, 0, pieces)))
	}
}

// drawSpill tops a column with the time that its frame gave up, or marks the part of its
// steps that no wall time paid for.
func (a *accumulator) drawSpill(e entry, left, width, opacity float64) {
	if e.spilled.Abs() < time.Millisecond { // which is snapping, not overload
		return
	}
	l, top, bottom := a.list, a.y(e.kept()+e.spilled), a.y(e.kept())
	if e.spilled < 0 {
		top, bottom = bottom, top
		l.Pen(display.Paper, 0.9*opacity)
		box(l, left, top, width, bottom-top)
	}
	l.Pen(display.Alarm, 0.14*opacity)
	box(l, left, top, width, bottom-top)
	l.Stroke(display.Alarm, opacity, 1, 2)
	l.Line(left, bottom, left, top)
	if top <= a.top {
		l.Line() // it goes on above the picture, so it has no lid
	}
	l.To(left+width, top)
	l.To(left+width, bottom)
	l.Stroke(display.Alarm, opacity, 1.5, 0)
	l.Cross(left+width/2, min((top+bottom)/2, bottom-6), 3.5)
}
