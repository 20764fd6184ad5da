package scene

import (
	"math"
	"strconv"
	"time"

	"ticklab/sim/display"
)

// gap returns the mean time between the newest shots.
func (g *gun) gap() time.Duration {
	n := min(g.shots-g.tunedAt-1, 12)
	if n < 1 {
		return g.cooldown
	}
	return max((g.since-g.left[(g.shots-n)%keptBullets])/time.Duration(n), 1)
}

func (g *gun) slow() bool { return g.gap() > g.cooldown+g.cooldown/50 }

func (g *gun) bursting() bool { return g.burst > 0 && g.now-g.burstAt < 2*time.Second }

func (g *gun) Draw(l *display.List, v View) {
	scale := min((v.Height-headHeight)/46, v.Width/300, 2.2)
	y, muzzle := (v.Height+headHeight)/2-8*scale, inset+62*scale
	shown, wait := g.shown(v.Blend), g.cooldown.Seconds()

	// Bullets cover one pitch in a cooldown, so an exact gun always looks the same.
	pitch := max((v.Width-inset-muzzle)/14, 26)
	bullet := func(age, y float64) (sprite, bool) {
		x := muzzle + pitch*age/wait
		return spriteAt(l, x, y, min(scale, 1.6)), age >= 0 && x < v.Width-inset-12
	}
	// The ghost's shots are lined up with the newest real one, to compare the gaps.
	ghostPen(l)
	for n := range 16 {
		if s, ok := bullet(wrap(shown-g.since.Seconds(), wait)+float64(n)*wait, y+15*scale); ok {
			s.line(0, -2, 0, 2, 5, 2, 8, 0, 5, -2, 0, -2)
		}
	}
	for age := range min(g.shots, keptBullets) {
		n := g.shots - age
		left, spread, atOnce := g.left[n%keptBullets].Seconds(), 0.0, n <= g.burstEnd && n > g.burstEnd-g.burst
		if atOnce {
			// These left in one moment. They are scattered so that all can be seen.
			left, spread = g.burstAt.Seconds()-wait*wrap(float64(n)*math.Sqrt2, 1), 24*wrap(float64(n)*math.Phi, 1)-12
		}
		if s, ok := bullet(shown-left, y+spread*scale); ok {
			l.Pen(inkOf(atOnce), 1)
			s.fill(0, -2, 0, 2, 5, 2, 8, 0, 5, -2)
		}
	}

	rifle := spriteAt(l, muzzle, y, scale)
	l.Pen(display.Solid, 1)
	rifle.fill(-2, 1, -5, 1, -5, 4, -7, 4, -8, 1, -14, 1, -14, 3, -36, 3, -37, 5, -41, 5, -42, 3, -46, 1, -61, 1, -61, -9, -58, -9,
		-46, -4, -43, -4, -46, -13, -41, -14, -38, -5, -32, -5, -30, -12, -27, -17, -22, -15, -25, -10, -26, -4, -14, -3, -14, -1, -2, -1)
	l.Pen(display.Rule, 1)
	l.Rect(inset, y+21*scale, 60*scale, 3)
	l.Pen(display.Lane, 1)
	l.Rect(inset, y+21*scale, 60*scale*clamp((shown-g.since.Seconds())/wait, 0, 1), 3)

	text := heading(l)
	if g.bursting() {
		text.Count(g.burst, "shot").Say(" in one step")
	} else {
		text.Say("a shot every ").Number(millis(g.gap()), 0).Say(" ms; cooldown ").Number(millis(g.cooldown), 0).Say(" ms")
	}
	if v.roomy() {
		aside(l, v).Count(g.shots, "shot").Say("; an exact gun ").Number(float64(g.ideal()), 0)
	}
	if g.slow() || g.bursting() {
		failure(l, muzzle+6, max(y-10*scale, headHeight+4))
	}
}

func (g *gun) Status(Pace) Status {
	rate := strconv.FormatFloat(math.Round(100/g.gap().Seconds())/100, 'f', -1, 64)
	s := Status{Value: rate, Label: "shots/s", Failed: g.slow() || g.bursting()}
	wait := amount(millis(g.cooldown)) + " ms cooldown"
	switch {
	case g.bursting():
		s.Value, s.Label = amount(float64(g.burst)), "at once"
		s.Why = "played a whole stall in one step, so " + s.Value + " shots left at once"
	case s.Failed:
		s.Why = "rounds each " + wait + " up to whole steps, " + amount(millis(g.gap())) + " ms, and so fires " + rate + " shots a second"
	case g.carry:
		s.Why = "carries what is left of each " + wait + " into the next, and fires " + rate + " shots a second"
	default:
		s.Why = "has steps that happen to fit the " + wait + ", and fires " + rate + " shots a second"
	}
	return s
}
