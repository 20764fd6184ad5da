package scene

import (
	"math"

	"ticklab/sim/display"
)

func (t *tower) Draw(l *display.List, v View) {
	scale := clamp(min(v.Height/110, v.Width/480), 0.6, 1.5)
	road := v.Height - 6 - 10*scale
	x := func(px float64) float64 { return mix(inset+8*scale, v.Width-inset-22*scale, px/roadLength) }
	l.Pen(display.Rule, 0.6)
	l.Rect(0, road-10*scale, v.Width, 20*scale)

	// The range is a circle that just reaches the middle of the road.
	radius := (road - headHeight) / 2
	centre := road - radius + 1
	l.Pen(display.Lane, 0.08)
	l.Disc(x(towerAt), centre, radius)
	l.Pen(display.Lane, 0.7)
	l.Ring(x(towerAt), centre, radius)
	keep := spriteAt(l, x(towerAt), centre, min(radius/24, 2))
	l.Pen(display.Lane, 1)
	keep.fill(-9, -15, -6, 6, -9, 9, -9, 16, -5, 16, -5, 13, -2, 13, -2, 16, 2, 16, 2, 13, 5, 13, 5, 16, 9, 16, 9, 9, 6, 6, 9, -15)
	l.Pen(display.Paper, 1)
	keep.fill(-3, -16, -3, -9, 0, -7, 3, -9, 3, -16)
	keep.fill(-1, 0, -1, 5, 1, 5, 1, 0)
	if age := (t.now - t.lastKill).Seconds() / 0.12; t.killed > 0 && age < 1 {
		l.Stroke(display.Lane, 1-age, 2, 0)
		l.Line(keep.x, centre+15*keep.sy, keep.x, road)
		l.Ring(keep.x, road, (4+6*age)*scale)
	}
	l.Pen(display.Solid, 0.8)
	spriteAt(l, v.Width-inset-10*scale, road+10*scale, scale).fill(
		-10, 0, -10, 26, 0, 36, 10, 26, 10, 0, 5, 0, 5, 16, 0, 20, -5, 16, -5, 0)

	wave := int64(t.now / wavePeriod)
	for n := wave * waveSize; n < (wave+1)*waveSize; n++ {
		px, settled := creepSpeed*(t.shown(v.Blend)-setsOut(n).Seconds()), n < t.next
		if px < 0 || px > roadLength || settled && t.died(n) {
			continue
		}
		ink := display.Solid
		if settled {
			ink = display.Alarm
			failure(l, x(px), road-10*scale-7)
		}
		spriteAt(l, x(px), road+(8-math.Abs(math.Sin(px/14))*2)*scale, 0.9*scale).monster(ink, 1)
	}
	t.drawScore(l, v)
}

// drawScore writes the score and, where there is room, marks each creep of the wave.
// The marks stay until the next wave reaches the tower.
func (t *tower) drawScore(l *display.List, v View) {
	heading(l).Number(float64(t.killed), 0).Say(" killed, ").Number(float64(t.next-t.killed), 0).Say(" leaked")
	if p := v.Parting; p.Parted && t.killed == t.next {
		aside(l, v).Say(p.From).Say(" parted at ").Number(p.At.Seconds(), 1).Say(" s")
	} else if p.Parted {
		l.Pen(display.Alarm, 1)
		l.Text(v.Width-inset-14, headline, display.Right).Say("parted from ").Say(p.From).Say(" at ").Number(p.At.Seconds(), 1).Say(" s")
		failure(l, v.Width-inset-4, headline-4)
	} else if p.From != "" {
		aside(l, v).Say("same game as ").Say(p.From)
	}
	if !v.roomy() {
		return
	}
	wave := max(t.next-1, 0) / waveSize
	for i := range int64(waveSize) {
		x, y := inset+4+float64(i)*min(v.Width/75, 11), headHeight+10
		switch n := wave*waveSize + i; {
		case n >= t.next:
			l.Pen(display.Rule, 1)
			l.Disc(x, y, 2.5)
		case t.died(n):
			l.Pen(display.Lane, 1)
			l.Disc(x, y, 2.5)
		default:
			failure(l, x, y)
		}
	}
}

func (t *tower) Status(p Pace) Status {
	leaked, recent := 0, min(t.next, waveSize)
	for age := range recent {
		if !t.died(t.next - 1 - age) {
			leaked++
		}
	}
	s := Status{Label: "leaked", Value: outOf(leaked, int(recent)), Failed: leaked > 0}
	inRange := amount(1000*t.graze/creepSpeed) + " ms"
	switch {
	case leaked > 0 && p.Parting.Parted:
		s.Why = "lets " + s.Value + " creeps cross the range between two steps, and its game parted from " + p.Parting.From + "'s at " + tenths(p.Parting.At.Seconds()) + " s"
	case leaked > 0:
		s.Why = "lets " + s.Value + " creeps cross the range between two steps: some are in it for only " + inRange
	case t.swept:
		s.Why = "tests each creep's whole path, so the tower kills them all"
	default:
		s.Why = "looks every " + amount(millis(t.dt)) + " ms at creeps that are in range for " + inRange + " or more, and has lately missed none"
	}
	return s
}
