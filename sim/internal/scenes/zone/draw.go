package zone

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

func (z *zone) Draw(l *display.List, v scene.View) {
	split := v.Width * 0.44
	field := v
	field.Width = split - art.Inset/2
	art.Outdoors(l, field, v.Height-art.TurfDepth(v))
	z.drawServer(l, v, split+art.Inset/2, v.Width-art.Inset)
	l.Keep()
	z.drawField(l, v, split-art.Inset)
}

func (z *zone) drawField(l *display.List, v scene.View, right float64) {
	pitch := (right - art.Inset) / 4.4 // between monsters, and the width of the firewall
	floor, left := v.Height-art.TurfDepth(v), art.Inset+1.4*pitch
	scale := min((floor-art.HeadHeight-14)/30, pitch/26, 2.4)
	shown := z.ShownSeconds(v.Blend) / crossing.Seconds()
	for i := range 4 {
		art.SpriteAt(l, left+pitch*(0.14+0.24*float64(i)), floor, scale*1.15).Flame(9*shown + 2.1*float64(i))
	}
	for n := max(z.burning()-3, 0); n <= z.burning()+2; n++ {
		x := left + (shown-float64(n))*pitch
		if x < art.Inset+9*scale || x > right-9*scale {
			continue
		}
		hits := 0.0
		if n <= z.burning() {
			hits = float64(z.taken[n%int64(len(z.taken))])
			l.Pen(display.Lane, 1)
			l.Text(x, floor-30*scale-2, display.Centre).Number(hits, 0)
		}
		drawMonster(art.SpriteAt(l, x, floor, 0.8*scale), 1-hits/fewestHits, n < z.burning(), shown)
	}
	art.Heading(l).Say("hits on each monster")
}

// drawMonster gives it the life that the official firewall would just take. So one that
// comes out alive has been hit too seldom.
func drawMonster(s art.Sprite, life float64, out bool, phase float64) {
	if life <= 0 {
		s.ScaleY *= 0.4 // a heap of ash
		s.Monster(display.Solid, 0.45)
		return
	}
	ink := display.Solid
	if out {
		ink = display.Alarm
	}
	s.Moved(0, 2*math.Abs(math.Sin(3*math.Pi*phase))).Monster(ink, 1)
	x, y := s.At(-10, 26)
	s.List.Pen(display.Solid, 0.3)
	s.List.Rect(x, y, 20*s.ScaleX, 3)
	s.List.Pen(ink, 1)
	s.List.Rect(x, y, 20*s.ScaleX*life, 3)
}

// drawServer shows what a step costs, and how far apart the steps are.
func (z *zone) drawServer(l *display.List, v scene.View, left, right float64) {
	thick := math.Round(art.Clamp((v.Height-50)/4, 10, 36))
	y := z.drawBudget(l, v.Pace, left, right, thick)
	if right-left >= 340 && v.Height >= 100 {
		y += 14
		l.Pen(display.Muted, 1)
		l.Text(left, y, display.Left).Say("for messages, events, scripts, actors, other servers")
	}
	if y+thick+24 > v.Height {
		z.drawGaps(l, left, right, y+6, 14) // with no room for its label
		return
	}
	y += art.Clamp((v.Height-y-thick)/2, 15, 34)
	l.Pen(display.Muted, 1)
	l.Text(left, y, display.Left).Say("ms between steps")
	if right-left >= 290 {
		l.Text(right, y, display.Right).Say("event ").Number(kit.Millis(z.late), 0).Say(" ms late")
	}
	z.drawGaps(l, left, right, y+4, max(thick, 14))
}

// drawBudget lays the phases of a step against the time that it has. It returns the y below them.
func (z *zone) drawBudget(l *display.List, pace scene.Pace, left, right, thick float64) float64 {
	const top = art.HeadHeight
	work, budget := kit.Millis(z.StepCost()), kit.Millis(z.DT)
	perMilli := (right - left - 14) / max(work, budget, 1)
	l.Pen(display.Muted, 1)
	text := l.Text(left, art.Headline, display.Left)
	if right-left >= 290 {
		text.Say("a step uses ")
	}
	text.Number(work, number.Decimals(work)).Say(" of ").Number(budget, number.Decimals(budget)).Say(" ms, CPU ")
	text.Number(100*z.cpu(pace), 0).Say("%")

	drawPhases(l, left, top, thick, budget*perMilli, float64(z.crowd)*perMilli, z.overloaded())
	return top + thick
}

// drawPhases draws a step's work over its budget. perMilli is the px for each ms that one player costs.
func drawPhases(l *display.List, left, top, thick, budget, perMilli float64, overloaded bool) {
	l.Pen(display.Rule, 0.6)
	l.Rect(left, top, budget, thick)
	x := left
	for _, phase := range phases {
		length := kit.Millis(phase.cost) * perMilli
		if length > 0 {
			l.Pen(display.Lane, 1)
			l.Rect(x, top, max(length-1, 0.5), thick)
		}
		if length >= 6.5*float64(len(phase.name))+6 && thick >= 14 {
			l.Pen(display.Paper, 1)
			l.Text(x+length/2, top+thick/2+4, display.Centre).Say(phase.name)
		}
		x += length
	}
	l.Pen(display.Text, 1)
	l.Rect(left+budget, top-3, 1, thick+6)
	if overloaded {
		l.Pen(display.Alarm, 1)
		l.Rect(left+budget, top-3, x-left-budget, 3)
		art.Failure(l, x+8, top+thick/2)
	}
}

// drawGaps lays the times between some recent steps end to end. One that overslept is gold.
func (z *zone) drawGaps(l *display.List, left, right, top, thick float64) {
	perMilli := max((right-left)/kit.Millis(kit.FilmSpan), 1.25)
	x := left
	for _, cell := range z.film.Cells() {
		gap := kit.Millis(cell.Took)
		length := min(gap*perMilli, right-x)
		if length < 1 {
			break
		}
		drawGap(l, x, top, length, thick, gap, cell.Took > z.DT*5/4)
		x += length
	}
}

func drawGap(l *display.List, x, top, length, thick, gap float64, late bool) {
	l.Pen(display.Lane, 0.2)
	if late {
		l.Pen(display.Spark, 0.6)
	}
	l.Rect(x, top, length-1, thick)
	l.Pen(display.Lane, 1)
	l.Rect(x, top, 1.5, thick)
	if length >= 19 && (gap < 100 || length >= 40) {
		l.Pen(display.Text, 1)
		l.Text(x+length/2+0.5, top+thick/2+4, display.Centre).Number(gap, 0)
	}
}
