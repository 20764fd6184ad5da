package tower

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/art"
)

func (t *tower) Draw(l *display.List, v game.View) {
	scale := art.Clamp(min(v.Height/110, v.Width/480), 0.6, 1.5)
	road := v.Height - 6 - 10*scale
	x := func(px float64) float64 { return art.Mix(art.Inset+8*scale, v.Width-art.Inset-22*scale, px/roadLength) }
	l.Pen(display.Rule, 0.6)
	l.Rect(0, road-10*scale, v.Width, 20*scale)

	// The range is a circle that just reaches the middle of the road.
	radius := (road - art.HeadHeight) / 2
	centre := road - radius + 1
	l.Pen(display.Lane, 0.08)
	l.Disc(x(towerAt), centre, radius)
	l.Pen(display.Lane, 0.7)
	l.Ring(x(towerAt), centre, radius)
	keep := art.SpriteAt(l, x(towerAt), centre, min(radius/24, 2))
	l.Pen(display.Lane, 1)
	keep.Fill(-9, -15, -6, 6, -9, 9, -9, 16, -5, 16, -5, 13, -2, 13, -2, 16, 2, 16, 2, 13, 5, 13, 5, 16, 9, 16, 9, 9, 6, 6, 9, -15)
	l.Pen(display.Paper, 1)
	keep.Fill(-3, -16, -3, -9, 0, -7, 3, -9, 3, -16)
	keep.Fill(-1, 0, -1, 5, 1, 5, 1, 0)
	if age := (t.Now - t.lastKill).Seconds() / 0.12; t.killed > 0 && age < 1 {
		l.Stroke(display.Lane, 1-age, 2, 0)
		l.Line(keep.X, centre+15*keep.ScaleY, keep.X, road)
		l.Ring(keep.X, road, (4+6*age)*scale)
	}
	l.Pen(display.Solid, 0.8)
	art.SpriteAt(l, v.Width-art.Inset-10*scale, road+10*scale, scale).Fill(
		-10, 0, -10, 26, 0, 36, 10, 26, 10, 0, 5, 0, 5, 16, 0, 20, -5, 16, -5, 0)

	wave := int64(t.Now / wavePeriod)
	for n := wave * waveSize; n < (wave+1)*waveSize; n++ {
		px, settled := creepSpeed*(t.ShownSeconds(v.Blend)-setsOut(n).Seconds()), n < t.next
		if px < 0 || px > roadLength || settled && t.died(n) {
			continue
		}
		ink := display.Solid
		if settled {
			ink = display.Alarm
			art.Failure(l, x(px), road-10*scale-7)
		}
		art.SpriteAt(l, x(px), road+(8-math.Abs(math.Sin(px/14))*2)*scale, 0.9*scale).Monster(ink, 1)
	}
	t.drawScore(l, v)
}

// drawScore writes the score and, where there is room, marks each creep of the wave.
// The marks stay until the next wave reaches the tower.
func (t *tower) drawScore(l *display.List, v game.View) {
	art.Heading(l).Number(float64(t.killed), 0).Say(" killed, ").Number(float64(t.next-t.killed), 0).Say(" leaked")
	if p := v.Parting; p.Parted && t.killed == t.next {
		art.Aside(l, v).Say(p.From).Say(" parted at ").Number(p.At.Seconds(), 1).Say(" s")
	} else if p.Parted {
		l.Pen(display.Alarm, 1)
		l.Text(v.Width-art.Inset-14, art.Headline, display.Right).Say("parted from ").Say(p.From).Say(" at ").Number(p.At.Seconds(), 1).Say(" s")
		art.Failure(l, v.Width-art.Inset-4, art.Headline-4)
	} else if p.From != "" {
		art.Aside(l, v).Say("same game as ").Say(p.From)
	}
	if !art.Roomy(v) {
		return
	}
	wave := max(t.next-1, 0) / waveSize
	for i := range int64(waveSize) {
		x, y := art.Inset+4+float64(i)*min(v.Width/75, 11), art.HeadHeight+10
		switch n := wave*waveSize + i; {
		case n >= t.next:
			l.Pen(display.Rule, 1)
			l.Disc(x, y, 2.5)
		case t.died(n):
			l.Pen(display.Lane, 1)
			l.Disc(x, y, 2.5)
		default:
			art.Failure(l, x, y)
		}
	}
}
