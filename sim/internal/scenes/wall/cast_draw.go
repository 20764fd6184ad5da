package wall

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
)

// hearts is how many the king has. He loses one for each remembered shot that has
// reached him, so he is hurt for as long as the verdict is bad.
const hearts = 5

// hurt is what the remembered shots have done to the king.
type hurt struct {
	hits   int
	since  float64 // game seconds since the newest hit
	height float32 // of that shot
}

func (w *wall) hurtAt(now float64) hurt {
	h := hurt{since: math.Inf(1)}
	for age := range w.marks.recent() {
		o := w.marks.outcome(age)
		flight := max(kingAt-wallCentre-o.step.To, 0) / o.step.Speed
		since := now - o.at.Seconds() - flight
		if !o.through || since < 0 && !w.marks.forgetsWithin(flight, now) {
			continue
		}
		h.hits++
		if since >= 0 && since < h.since {
			h.since, h.height = since, o.height
		}
	}
	return h
}

// forgetsWithin reports whether shots finish so fast that they are forgotten within some game
// seconds. None would then be remembered on reaching the king, so those on their way stand in for them.
func (m *marks) forgetsWithin(seconds, now float64) bool {
	return m.finished > recentShots && now-m.outcome(recentShots-1).at.Seconds() < seconds
}

// throne returns a sprite whose origin is where the king stands.
func (f *field) throne(l *display.List) art.Sprite {
	return art.SpriteAt(l, f.x(kingAt)+24*f.unit, f.floor, f.unit)
}

func drawHearts(l *display.List, f *field, hits int) {
	row := f.throne(l)
	for i := range hearts {
		x, y := row.At(16*float64(i-hearts/2), 84)
		art.SpriteAt(l, x, y, 0.66*f.unit).Heart(i >= hearts-hits)
	}
}

// drawKing draws the round king whom the wall protects. He bounces while he is safe.
func drawKing(l *display.List, f *field, h hurt, now float64) {
	king := f.throne(l)
	stung, beaten := h.since < hurtTime, h.hits >= hearts
	if beaten {
		king.Moved(-38, 5).Turned(0.5).Crown()
	}
	switch {
	case stung:
		reel := 1 - h.since/hurtTime
		king = king.Moved(5*reel, 3*reel).Turned(-0.22 * reel)
	case h.hits == 0:
		king = king.Moved(0, 9*math.Abs(math.Sin(2*math.Pi*now)))
	}
	if !beaten {
		king.Moved(2*float64(h.hits), 44).Turned(-0.13 * float64(h.hits)).Crown()
	}
	king.Pen(art.InkOf(stung || h.hits > hearts/2), 18)
	king.Disc(0, 24, 23)
	king.Line(-16, 9, 16, 9)

	king.Pen(display.Paper, 2.4)
	switch {
	case stung || beaten:
		for _, eye := range [...]float64{-11, 5} {
			x, y := king.At(eye, 28)
			l.Cross(x, y, 3.4*f.unit)
		}
		king.Disc(-3, 14, 4.5)
	case h.hits > 0:
		king.Disc(-11, 27, 3)
		king.Disc(5, 27, 3)
		king.Line(-15, 32, -9, 35)
		king.Line(9, 32, 3, 35)
		king.Line(-9, 13, -6, 16, 0, 16, 3, 13)
	default:
		king.Disc(-11, 28, 3.2)
		king.Disc(5, 28, 3.2)
		king.Fill(-10, 20, -8, 15, -5, 13, -1, 13, 2, 15, 4, 20)
	}
	if stung {
		x, y := f.at(kingAt, h.height)
		size := max(f.unit, 0.6) * (20 - 8*h.since/hurtTime)
		l.Pen(display.Alarm, 1)
		art.Burst(l, x-3*f.unit, y, size)
		l.Pen(display.Spark, 1)
		art.Burst(l, x-3*f.unit, y, 0.6*size)
	}
}

// drawCannon points the barrel along the newest shot's arc, and kicks it back as that leaves.
func (w *wall) drawCannon(l *display.List, f *field, behind float64) {
	height, age := float32(0.5), math.Inf(1)
	if n := len(w.shots); n > 0 {
		height, age = w.shots[n-1].height, max(w.shots[n-1].x-behind, 0)/w.speed
	}
	x, y := f.pivot()
	kick := max(1-age/(2*flashTime), 0)
	barrel := art.SpriteAt(l, x, y, f.unit).Turned(math.Atan2(y-f.y(0, height), f.muzzle-x)).Moved(-6*kick, 0)
	if age < flashTime {
		flashX, flashY := barrel.At(42, 0)
		l.Pen(display.Spark, 1)
		art.Burst(l, flashX, flashY, 14*f.unit)
	}
	barrel.Pen(display.Text, 4)
	barrel.Disc(-8, 0, 11)
	barrel.Disc(-20, 0, 3)
	barrel.Fill(-8, 11, 32, 7, 32, -7, -8, -11)
	barrel.Line(33, 7, 33, -7)

	wheel := art.SpriteAt(l, x, f.floor, f.unit).Moved(-2*kick, 13)
	wheel.Pen(display.Lane, 1)
	wheel.Disc(0, 0, 13)
	wheel.Pen(display.Paper, 1.6)
	wheel.Ring(0, 0, 8.5)
	wheel.Disc(0, 0, 2.6)
}
