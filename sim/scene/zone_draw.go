package scene

import (
	"math"

	"ticklab/sim/display"
)

// fewestHits is the low end of what the official firewall is said to deal in a second.
const fewestHits = 40

func (z *zone) overloaded() bool { return z.dt > 0 && z.StepCost() > z.dt }

func (z *zone) cpu(p Pace) float64 { return min(p.Steps*z.StepCost().Seconds(), 1) }

func (z *zone) Draw(l *display.List, v View) {
	split := v.Width * 0.44
	z.drawField(l, v, split-inset)
	z.drawBudget(l, v, split+inset/2, v.Width-inset)
}

func (z *zone) drawField(l *display.List, v View, right float64) {
	pitch := (right - inset) / 4.4 // between monsters, and the width of the firewall
	floor, left := v.Height-8, inset+1.4*pitch
	scale := min((floor-headHeight-14)/30, pitch/26, 2.4)
	l.Pen(display.Solid, 0.55)
	l.Rect(inset, floor, right-inset, 1)
	shown := z.shown(v.Blend) / crossing.Seconds()
	for i := range 4 {
		spriteAt(l, left+pitch*(0.14+0.24*float64(i)), floor, scale*1.15).flame(9*shown + 2.1*float64(i))
	}
	for n := max(z.burning()-3, 0); n <= z.burning()+2; n++ {
		x := left + (shown-float64(n))*pitch
		if x < inset+9*scale || x > right-9*scale {
			continue
		}
		spriteAt(l, x, floor-1.5*scale*math.Abs(math.Sin(3*math.Pi*shown)), 0.7*scale).monster(display.Solid, 1)
		if n <= z.burning() {
			l.Pen(display.Lane, 1)
			l.Text(x, floor-30*scale-2, display.Centre).Number(float64(z.taken[n%int64(len(z.taken))]), 0)
		}
	}
	heading(l).Say("hits on each monster")
}

// drawBudget stacks the phases of a step against the time that it has.
func (z *zone) drawBudget(l *display.List, v View, left, right float64) {
	thick := clamp((v.Height-70)/4, 14, 44)
	width, work, budget := right-left, millis(z.StepCost()), millis(z.dt)
	wide, top := width >= 290, headHeight+4
	perMilli := (width - 14) / max(work, budget, 1)
	l.Pen(display.Muted, 1)
	text := l.Text(left, headline, display.Left)
	if wide {
		text.Say("a step uses ")
	}
	text.Number(work, decimals(work)).Say(" of ").Number(budget, decimals(budget)).Say(" ms, CPU ").Number(100*z.cpu(v.Pace), 0).Say("%")

	l.Pen(display.Rule, 0.6)
	l.Rect(left, top, budget*perMilli, thick)
	x, key, row := left, left, top+thick+19
	legend := wide && v.Height >= 96 || v.Height >= 150
	for i := range phases {
		length := float64(z.crowd) * millis(phases[i].cost) * perMilli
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
		failure(l, x+8, top+thick/2)
	}

	if legend {
		row += min((v.Height-row)/3+5, 26)
	} else if v.Height >= 76 {
		row += 11
	}
	l.Pen(display.Muted, 1)
	text = l.Text(left, row, display.Left).Say("event ").Number(millis(z.late), 0).Say(" ms late")
	if !wide && row+20 > v.Height {
		return
	}
	if wide {
		text.Say("; steps ")
	} else {
		text = l.Text(left, row+16, display.Left).Say("steps ")
	}
	text.Number(millis(z.gaps.shortest), 0)
	if millis(z.gaps.longest-z.gaps.shortest) > 0.5 {
		text.Say("–").Number(millis(z.gaps.longest), 0)
	}
	text.Say(" ms apart")
}

func (z *zone) Status(p Pace) Status {
	s := Status{Value: amount(p.Steps), Label: "hits/s", Failed: z.overloaded() || z.pacing.second.steps > 0 && p.Steps < fewestHits}
	hits := "its firewall hits " + s.Value + " times a second"
	if z.overloaded() {
		s.Why = "needs " + amount(millis(z.StepCost())) + " ms for a step of " + amount(millis(z.dt)) + " ms, so it runs flat out and " + hits
	} else {
		s.Why = "steps every " + amount(ratio(1000, p.Steps)) + " ms on " + percent(z.cpu(p)) + " of a CPU, so " + hits
	}
	return s
}
