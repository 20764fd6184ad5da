package view

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/loop"
)

// longestHandover is the most watching time that a frame's steps take to leave the tank.
const longestHandover = 700 * time.Millisecond

// accumulator is the layout of the picture, in px: a tank, and to its left a column for
// each recent frame, which holds what that frame found in the tank.
type accumulator struct {
	*Subject
	list *display.List

	top, floor, labels   float64 // the rim, the level of no time, and where the text under it begins
	tankLeft, tankWidth  float64
	pitch, columnWidth   float64
	columns              int
	perSecond            float64 // px of height
	slid, fallen, parked float64 // how far the handover has gone, each from 0 to 1
}

// DrawAccumulator draws the lane's account as a tank. Wall time pours in, each frame
// takes its steps out, the remainder stays, and a clamp spills the excess.
func (s *Subject) DrawAccumulator(l *display.List, width, height float64) {
	a := accumulator{Subject: s, list: l, top: 34, floor: height - 38, tankWidth: 76, pitch: 50, columnWidth: 32}
	keyWidth := 160.0
	if width < narrow {
		a.tankWidth, a.pitch, a.columnWidth, keyWidth = 52, 36, 24, 92
	}
	if s.worded {
		a.top += 22
	}
	if a.floor-a.top < 10 {
		return
	}
	a.tankLeft = width - margin - keyWidth - a.tankWidth
	a.columns = int((a.tankLeft - margin - 8) / a.pitch)
	a.timeHandover()
	a.fit()

	a.drawGrid()
	a.drawPour()
	for age := a.columns; age >= 0; age-- {
		a.drawColumn(age)
	}
	a.drawTank()
	a.drawKey(a.tankLeft+a.tankWidth+24, width)
	if s.worded {
		a.drawSum(width)
	}
}

// timeHandover spreads what a frame does in an instant over the first half of the wait
// for the next, so that slow playback shows it.
func (a *accumulator) timeHandover() {
	wait := a.place.Took
	if a.place.Known {
		wait = a.place.Next - a.place.At
	}
	t := float64(a.since()) / float64(max(min(wait/2, scaled(longestHandover, a.playback)), 1))
	if a.place.MidFrame || a.place.Number == 0 {
		t = 1
	}
	a.slid, a.fallen, a.parked = ease(t, 0.1, 0.75), ease(t, 0.5, 1), ease(t, 0.6, 1)
}

// presence is how much of a column shows: the oldest fades as it is pushed out.
func (a *accumulator) presence(age int) float64 {
	if age == a.columns {
		return 1 - a.slid
	}
	return 1
}

// fit picks the scale. It follows the tallest column, and changes without a jump.
func (a *accumulator) fit() {
	kept, over := a.pouring()
	step := a.step()
	// A spill can be a hundred times the rest, so only its beginning is drawn to scale.
	withSpill := func(kept, spilled time.Duration) time.Duration { return kept + min(max(spilled, 0), kept/3) }
	most, debt := max(step*3/2, time.Millisecond, withSpill(max(a.place.Owed, 0)+kept, over)), time.Duration(0)
	for age := range a.columns + 1 {
		if e, ok := a.entry(age); ok {
			most = max(most, scaled(withSpill(e.kept(), e.spilled), a.presence(age)))
			debt = max(debt, -e.Owed)
		}
	}
	if debt > slight {
		debt = max(debt, step/2)
	}
	const headroom = 1.15 // for what pours in during the handover
	a.perSecond = (a.floor - a.top) / (headroom*most.Seconds() + debt.Seconds())
	a.floor -= debt.Seconds() * a.perSecond
	a.labels = a.floor + debt.Seconds()*a.perSecond
}

// y returns the level of so much time, which stops at the rim.
func (a *accumulator) y(d time.Duration) float64 { return max(a.floor-d.Seconds()*a.perSecond, a.top) }

// band fills the levels between two times.
func (a *accumulator) band(left, width float64, from, to time.Duration) {
	if height := a.y(from) - a.y(to); height > 0.2 {
		box(a.list, left, a.y(to), width, height)
	}
}

// drawGrid rules a line at each whole step, or at every tenth or hundredth if they crowd.
func (a *accumulator) drawGrid() {
	l, right := a.list, a.tankLeft+a.tankWidth
	l.Pen(display.Rule, 1)
	l.Rect(margin, a.floor, right-margin, 1)
	gap := a.step().Seconds() * a.perSecond
	if gap <= 0 {
		return
	}
	for gap < 7 {
		gap *= 10
	}
	l.Pen(display.Rule, 0.6)
	for y := a.floor - gap; y > a.top; y -= gap {
		l.Rect(margin, y, right-margin, 1)
	}
}

// drawPour draws what the tank holds besides steps on their way out: the remainder, and
// on it the wall time since.
func (a *accumulator) drawPour() {
	l, left, width := a.list, a.tankLeft+3, a.tankWidth-6
	e, _ := a.entry(0)
	kept, over := a.pouring()
	base := scaled(e.Stepped, 1-a.fallen) // the remainder rests on the steps until they have gone
	owed := a.place.Owed
	level := base + owed + kept

	l.Pen(a.ink, leftTint)
	a.band(left, width, base, base+owed)
	l.Pen(a.ink, freshTint)
	a.band(left, width, max(base+owed, 0), level)
	if level < 0 {
		a.drawDebt(left, width, level, 1)
	}
	l.Pen(a.ink, 0.9)
	box(l, left, a.y(level)-0.5, width, 1)
	a.drawSpout(a.y(level))
	if clamp := owed + a.clamp; a.clamp > 0 && a.y(clamp) > a.top {
		a.drawClamp(a.y(base+clamp), over)
	}
}

// drawSpout draws the pipe, and a stream whose drops fall with wall time.
func (a *accumulator) drawSpout(surface float64) {
	l, x, y := a.list, a.tankLeft+a.tankWidth/2, a.top-18
	l.Pen(a.ink, 0.25)
	box(l, x-2, y+8, 4, surface-y-8)
	a.drawDrops(a.ink, x, y+8, surface)
	l.Pen(display.Solid, 1)
	end := a.tankLeft + a.tankWidth + 16
	l.Shape(end, y-3, x+2, y-3, x-1, y-2, x-3, y, x-4, y+3, x-4, y+7, x+4, y+7, x+4, y+5, x+6, y+3, end, y+3)
	slab(l, x-6, y+6, 12, 4)
	l.Pen(display.Text, 1)
	l.Text(a.tankLeft+a.tankWidth+24, y+4, display.Left).Say("wall time")
}

func (a *accumulator) drawDrops(ink display.Ink, x, from, to float64) {
	const apart, speed = 14, 70 // px, and px in a second of watching
	fallen := a.now.Seconds() / a.playback * speed / apart
	a.list.Pen(ink, 0.6)
	for y := from + apart*(fallen-float64(int64(fallen))); y < to-2; y += apart {
		a.list.Disc(x, y, 2)
	}
}

// drawClamp marks the most that the next frame will take on. What is over runs down the side.
func (a *accumulator) drawClamp(y float64, over time.Duration) {
	l, right := a.list, a.tankLeft+a.tankWidth
	l.Stroke(display.Muted, 1, 1, 3)
	if over > 0 {
		l.Stroke(display.Alarm, 0.45, 4, 0)
		l.Line(right-4, y-1, right+4, y-1, right+8, y+2, right+10, y+8, right+10, a.floor-2)
		a.drawDrops(display.Alarm, right+10, y+8, a.floor)
		l.Stroke(display.Alarm, 1, 1.5, 3)
	}
	l.Line(a.tankLeft+3, y, right-3, y)
	l.Pen(display.Paper, 0.85)
	l.Rect(right-a.tankWidth/2-19, y-16, 38, 14)
	l.Pen(display.Muted, 1)
	l.Text(right-a.tankWidth/2, y-5, display.Centre).Say("clamp")
}

// drawDebt outlines time that was stepped before it was due.
func (a *accumulator) drawDebt(left, width float64, owed time.Duration, opacity float64) {
	a.list.Stroke(a.ink, 0.8*opacity, 1, 2)
	a.list.Line(left, a.floor, left, a.y(owed), left+width, a.y(owed), left+width, a.floor)
}

func (a *accumulator) drawTank() {
	l, left, right, bottom := a.list, a.tankLeft, a.tankLeft+a.tankWidth, a.floor+2
	l.Stroke(display.Solid, 1, 2, 0)
	l.Line(left-3, a.top-3, left, a.top, left, bottom-3, left+3, bottom, right-3, bottom, right, bottom-3, right, a.top, right+3, a.top-3)
	l.Pen(display.Muted, 1)
	l.Text(left, a.labels+18, display.Left).Say("steps taken")
	l.Text(left, a.labels+33, display.Left).Say("ms in the frame")
}

// drawKey names the kinds of time, with how much there is of each.
func (a *accumulator) drawKey(left, width float64) {
	l, twoLines := a.list, width < narrow && a.labels-a.top >= 100
	pitch := min((a.labels-a.top)/4, 24)
	if twoLines {
		pitch = min((a.labels-a.top)/4+2, 34)
	}
	y := a.top + 12
	line := func(ink display.Ink, tint float64, name string, d time.Duration) {
		if ink == display.Alarm {
			l.Stroke(ink, 1, 1.5, 0)
			l.Cross(left+5, y-4, 3.5)
		} else {
			l.Pen(ink, tint)
			slab(l, left, y-10, 11, 11)
			l.Pen(display.Muted, 1)
		}
		l.Text(left+16, y, display.Left).Say(name)
		l.Pen(display.Text, 1)
		if twoLines {
			say(l.Text(left+16, y+13, display.Left), d)
		} else if width >= narrow {
			say(l.Text(width-margin, y, display.Right), d)
		}
		y += max(pitch, 13)
	}
	kept, over := a.pouring()
	line(a.ink, freshTint+0.04, "new", kept)
	line(a.ink, leftTint, a.leftWord(a.place.Owed), a.place.Owed.Abs())
	if step := a.step(); step > 0 {
		line(a.ink, stepTint, "one step", step)
	} else {
		line(a.ink, stepTint, "last step", a.place.Stepped)
	}
	lost := a.place.Dropped + over
	if a.rule == loop.FrameLocked {
		lost = scaled(a.place.At, a.timeScale) - a.place.Game
	}
	if lost.Abs() >= time.Millisecond {
		line(display.Alarm, 1, a.lossWord(lost), lost.Abs())
	}
}

// drawSum writes out the present frame's line of the account.
func (a *accumulator) drawSum(width float64) {
	e, ok := a.entry(0)
	if !ok {
		return
	}
	a.list.Pen(display.Text, 1)
	text := a.list.Text(margin, 18, display.Left)
	if width < narrow {
		say(text, e.carried+e.poured)
	} else {
		say(text.Say("Frame ").Number(float64(e.Number), 0).Say(": "), e.carried).Say(" carried + ")
		say(text, e.poured).Say(" new")
	}
	text.Say(" = ").Count(e.Steps, "step")
	term := func(d time.Duration, name string) {
		sign := " + "
		if d < -slight {
			sign = " − "
		}
		say(text.Say(sign), d.Abs()).Say(" ").Say(name)
	}
	lost := e.spilled.Abs() > slight
	if width >= narrow || !lost || e.Owed.Abs() > slight {
		term(e.Owed, a.leftWord(e.Owed))
	}
	if lost {
		term(e.spilled, a.lossWord(e.spilled))
	}
}
