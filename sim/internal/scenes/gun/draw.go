package gun

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
)

var bulletOutline = []int8{0, -2, 0, 2, 5, 2, 8, 0, 5, -2, 0, -2}

func (g *gun) Draw(l *display.List, v scene.View) {
	floor := v.Height - art.TurfDepth(v)
	art.Outdoors(l, v, floor)
	l.Keep()

	scale := min((floor-art.HeadHeight)/42, v.Width/300, 2.2)
	y, muzzle := (floor+art.HeadHeight)/2-8*scale, art.Inset+62*scale
	shown, wait := g.ShownSeconds(v.Blend), g.cooldown.Seconds()

	// Bullets cover one pitch in a cooldown, so an exact gun always looks the same.
	pitch := max((v.Width-art.Inset-muzzle)/14, 26)
	bullet := func(age, y float64) (art.Sprite, bool) {
		x := muzzle + pitch*age/wait
		return art.SpriteAt(l, x, y, min(1.3*scale, pitch/14)), age >= 0 && x < v.Width-art.Inset-12
	}
	// The ghost's shots are lined up with the newest real one, to compare the gaps.
	art.GhostPen(l)
	for n := range 16 {
		if s, ok := bullet(art.Wrap(shown-g.since.Seconds(), wait)+float64(n)*wait, y+15*scale); ok {
			s.Line(bulletOutline...)
		}
	}
	for age := range min(g.shots, keptBullets) {
		n := g.shots - age
		left, spread, atOnce := g.left[n%keptBullets].Seconds(), 0.0, n <= g.burstEnd && n > g.burstEnd-g.burst
		if atOnce {
			// These left in one moment. They are scattered so that all can be seen.
			left, spread = g.burstAt.Seconds()-3*wait*art.Wrap(float64(n)*math.Sqrt2, 1), 24*art.Wrap(float64(n)*math.Phi, 1)-12
		}
		if s, ok := bullet(shown-left, y+spread*scale); ok {
			l.Pen(art.InkOf(atOnce), 1)
			s.Fill(bulletOutline...)
		}
	}

	if flash := (shown - g.since.Seconds()) / wait; g.shots > 0 && flash >= 0 && flash < 0.35 {
		drawFlash(l, muzzle, y, scale)
	}
	rifle := art.SpriteAt(l, muzzle, y, scale)
	l.Pen(display.Solid, 1)
	rifle.Fill(-2, 1, -5, 1, -5, 4, -7, 4, -8, 1, -14, 1, -14, 3, -36, 3, -37, 5, -41, 5, -42, 3, -46, 1, -61, 1, -61, -9, -58, -9,
		-46, -4, -43, -4, -46, -13, -41, -14, -38, -5, -32, -5, -30, -12, -27, -17, -22, -15, -25, -10, -26, -4, -14, -3, -14, -1, -2, -1)
	drawCooldown(l, art.Inset, y+21*scale, 60*scale, (shown-g.since.Seconds())/wait)

	text := art.Heading(l)
	if g.bursting() {
		text.Count(g.burst, "shot").Say(" in one step")
	} else {
		text.Say("a shot every ").Number(kit.Millis(g.gap()), 0).Say(" ms; cooldown ").Number(kit.Millis(g.cooldown), 0).Say(" ms")
	}
	if art.Roomy(v) {
		art.Aside(l, v).Count(g.shots, "shot").Say("; an exact gun ").Number(float64(g.ideal()), 0)
	}
	if g.slow() {
		// The shots that an exact gun would have fired as well, in the time that the picture spans.
		across := math.Floor((v.Width - art.Inset - 12 - muzzle) / pitch)
		lacking := math.Ceil(across * (1 - wait/g.gap().Seconds()))
		for n := range int(lacking) {
			art.Failure(l, muzzle+pitch*(float64(n)+0.5)*across/lacking, max(y-10*scale, art.HeadHeight+4))
		}
	}
}

// drawCooldown draws a bar that is filled by the share of the cooldown that has passed.
func drawCooldown(l *display.List, left, y, width, share float64) {
	l.Pen(display.Lane, 0.25)
	l.Rect(left, y, width, 3)
	l.Pen(display.Lane, 1)
	l.Rect(left, y, width*art.Clamp(share, 0, 1), 3)
}

func drawFlash(l *display.List, muzzle, y, scale float64) {
	l.Pen(display.Spark, 1)
	art.Burst(l, muzzle+2*scale, y, 8*scale)
}
