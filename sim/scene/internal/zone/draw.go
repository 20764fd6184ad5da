package zone

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/art"
	"ticklab/sim/scene/internal/kit"
)

func (z *zone) Draw(l *display.List, v game.View) {
	split := v.Width * 0.44
	field := v
	field.Width = split - art.Inset/2
	art.Outdoors(l, field, v.Height-art.TurfDepth(v))
	z.drawBudget(l, v, split+art.Inset/2, v.Width-art.Inset)
	l.Keep()
	z.drawField(l, v, split-art.Inset)
}

func (z *zone) drawField(l *display.List, v game.View, right float64) {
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

// drawBudget stacks the phases of a step against the time that it has.
func (z *zone) drawBudget(l *display.List, v game.View, left, right float64) {
	thick := art.Clamp((v.Height-70)/4, 14, 44)
	width, work, budget := right-left, kit.Millis(z.StepCost()), kit.Millis(z.DT)
	wide, top := width >= 290, art.HeadHeight+4
	perMilli := (width - 14) / max(work, budget, 1)
	l.Pen(display.Muted, 1)
	text := l.Text(left, art.Headline, display.Left)
	if wide {
		text.Say("a step uses ")
	}
	text.Number(work, number.Decimals(work)).Say(" of ").Number(budget, number.Decimals(budget)).Say(" ms, CPU ").Number(100*z.cpu(v.Pace), 0).Say("%")

	l.Pen(display.Rule, 0.6)
	l.Rect(left, top, budget*perMilli, thick)
	x, key, row := left, left, top+thick+19
	legend := wide && v.Height >= 96 || v.Height >= 150
	for i := range phases {
		length := float64(z.crowd) * kit.Millis(phases[i].cost) * perMilli
		l.Pen(display.Lane, [...]float64{1, 0.45, 0.8, 0.6, 0.22}[i])
		if length > 0 {
			l.Rect(x, top, max(length-1, 0.5), thick)
		}
		x += length
		if !legend {
			// Each phase that is long enough has its name under it.
			if length >= 6.5*float64(len(phases[i].name)) && v.Height >= 76 {
				l.Pen(display.Muted, 1)
				l.Text(x-length, top+thick+14, display.Left).Say(phases[i].name)
			}
			continue
		}
		room := 28 + 6.5*float64(len(phases[i].name))
		if key+room > right+16 {
			key, row = left, row+16
		}
		l.Rect(key, row-9, 9, 9)
		l.Pen(display.Muted, 1)
		l.Text(key+12, row, display.Left).Say(phases[i].name)
		key += room
	}
	l.Pen(display.Text, 1)
	l.Rect(left+budget*perMilli, top-3, 1, thick+6)
	if z.overloaded() {
		l.Pen(display.Alarm, 1)
		l.Rect(left+budget*perMilli, top-3, x-left-budget*perMilli, 3)
		art.Failure(l, x+8, top+thick/2)
	}

	if legend {
		row += min((v.Height-row)/3+5, 26)
	} else if v.Height >= 76 {
		row += 11
	}
	l.Pen(display.Muted, 1)
	text = l.Text(left, row, display.Left).Say("event ").Number(kit.Millis(z.late), 0).Say(" ms late")
	if !wide && row+20 > v.Height {
		return
	}
	if wide {
		text.Say("; steps ")
	} else {
		text = l.Text(left, row+16, display.Left).Say("steps ")
	}
	text.Number(kit.Millis(z.gaps.shortest), 0)
	if kit.Millis(z.gaps.longest-z.gaps.shortest) > 0.5 {
		text.Say("–").Number(kit.Millis(z.gaps.longest), 0)
	}
	text.Say(" ms apart")
}
