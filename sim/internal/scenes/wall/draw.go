package wall

import (
	"math"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes/art"
	"ticklab/sim/scene"
)

// How long effects last, in game seconds.
const (
	flashTime  = 0.09
	sparkTime  = 0.16
	bounceTime = 0.55
	hurtTime   = 0.22
)

// The opacity of a trail.
const flyingOpacity, landedOpacity = 0.9, 0.3

func (w *wall) Draw(l *display.List, v scene.View) {
	f := fieldOf(v.Width, v.Height)
	behind := w.stride * (1 - v.Blend) // px by which the picture trails the last step
	now := w.now.Seconds() - behind/w.speed
	hurt := w.hurtAt(now)

	loose := w.looseTrail()
	if !w.recallScenery(l, v, hurt.hits, loose) {
		art.Outdoors(l, v, f.floor)
		w.drawWall(l, &f)
		w.drawTrails(l, &f, landedOpacity, 0, func(i int) bool { return !w.marks.trails[i].flying && i != loose })
		w.drawMarks(l, &f)
		drawHearts(l, &f, hurt.hits)
		w.drawLens(l, &f)
		l.Keep()
	}

	if loose != noTrail {
		w.drawTrails(l, &f, landedOpacity, 0, func(i int) bool { return i == loose })
	}
	drawTempo(l, &f, v.Pace)
	unreached := 0
	if v.Blend < 1 {
		unreached = 1 // an interpolated shot has not reached its last sample yet
	}
	w.drawTrails(l, &f, flyingOpacity, unreached, func(i int) bool { return w.marks.trails[i].flying })
	drawKing(l, &f, hurt, now)
	if len(w.shots) > crowd {
		w.drawCrowd(l, &f, behind)
	} else {
		w.drawShots(l, &f, behind, v.Speed)
	}
	w.drawBlocks(l, &f, now)
	w.drawCannon(l, &f, behind)
}

// looseTrail returns the trail that the next shot will wipe out, or noTrail. When a landing has
// the scenery painted anyway, that trail is left out of it, so the shot needs no second painting.
func (w *wall) looseTrail() int {
	if !w.marks.justFreed {
		return noTrail
	}
	return int(w.marks.oldestFree())
}

// recallScenery repeats the last picture's scenery, unless that has changed.
func (w *wall) recallScenery(l *display.List, v scene.View, hits, loose int) bool {
	var room [8 + 4*trailCount + 6*(recentShots+1)]float64
	facts := append(room[:0], v.Width, v.Height, w.thickness, w.size, float64(hits))
	for i := range w.marks.trails {
		if t := &w.marks.trails[i]; !t.flying && i != loose && t.samples.Len() > 0 {
			facts = append(facts, float64(t.order), float64(t.height), float64(t.samples.Len()), t.samples.Back(0))
		}
	}
	facts = w.marks.closeUp().appendFacts(facts)
	for age := range w.marks.recent() {
		facts = w.marks.outcome(age).appendFacts(facts)
	}
	return l.Recall("wall", facts)
}

func (o *outcome) appendFacts(facts []float64) []float64 {
	through := 0.0
	if o.through {
		through = 1
	}
	return append(facts, through, float64(o.height), o.step.From, o.step.To, o.step.Wall, o.step.Size)
}

func (w *wall) drawWall(l *display.List, f *field) {
	art.Bricks(l, f.x(wallCentre-w.thickness/2), f.top, w.thickness*f.scale, f.floor-f.top, max(math.Round(9*f.unit), 5))
}

func drawTempo(l *display.List, f *field, p scene.Pace) {
	animal := art.SpriteAt(l, f.x(wallCentre*0.42), f.floor, max(f.unit, 0.62))
	if words := animal.Tempo(p); words != "" && f.scale > 0.5 {
		x, _ := animal.At(28, 0)
		l.Pen(display.Text, 1)
		l.Text(x, f.floor-4, display.Left).Say(words)
	}
}

// drawTrails marks the positions at which the game looked at some shots, but for so many of the newest.
func (w *wall) drawTrails(l *display.List, f *field, opacity float64, newest int, wanted func(trail int) bool) {
	dot := art.Clamp(math.Round(3*f.scale), 2, 3)
	for _, through := range [...]bool{false, true} {
		l.Pen(art.InkOf(through), opacity)
		for i := range w.marks.trails {
			t := &w.marks.trails[i]
			if !wanted(i) || through && !t.through {
				continue
			}
			for age := newest; age < t.samples.Len(); age++ {
				px := t.samples.Back(age)
				beyond := px > wallCentre+(w.thickness+w.size)/2
				if px > kingAt || beyond != through {
					continue
				}
				x, y := f.at(px, t.height)
				art.Dot(l, x, y, dot)
			}
		}
	}
}

// drawMarks leaves a chip in the wall for each shot that it stopped, and a cross beyond
// it for each that it did not.
func (w *wall) drawMarks(l *display.List, f *field) {
	for age := w.marks.recent() - 1; age >= 0; age-- {
		o := w.marks.outcome(age)
		if o.through {
			x, y := f.cross(o)
			l.Stroke(display.Alarm, 1-0.7*float64(age)/recentShots, art.Clamp(2*f.unit, 1.25, 2.25), 0)
			l.Cross(x, y, art.Clamp(3.5*f.unit, 2.5, 4.5))
			continue
		}
		x, y := f.at(wallCentre-w.thickness/2, o.height)
		drawChip(l, x, y, min(3*f.unit, w.thickness*f.scale/3))
	}
}

func drawChip(l *display.List, x, y, depth float64) {
	l.Pen(display.Paper, 0.7)
	l.Shape(x, y-depth, x+depth, y, x, y+depth)
}

// drawShots draws each shot as a ball. Its tail is as long as it is fast on the screen,
// so slow motion shortens it.
func (w *wall) drawShots(l *display.List, f *field, behind, tempo float64) {
	const exposure = 0.075 // wall seconds
	radius, tail := art.Clamp(4.6*f.unit, 3, 6.5), min(w.speed*tempo*exposure, 200)
	for _, s := range w.shots {
		px := s.x - behind
		if px < 0 || px > kingAt {
			continue
		}
		through := s.through && px > wallCentre
		ink := art.InkOf(through)
		x, y := f.at(px, s.height)
		length := tail
		if through {
			length = max(tail, min(px-wallCentre+w.thickness, 200)) // back through the wall
		}
		tailX, tailY := f.at(max(px-length, 0), s.height)
		drawShot(l, ink, x, y, tailX, tailY, radius, w.size*f.scale)
	}
}

// drawShot draws a ball, or a bar if the shot's body is longer than that.
func drawShot(l *display.List, ink display.Ink, x, y, tailX, tailY, radius, body float64) {
	l.Pen(ink, 0.35)
	l.Shape(tailX, tailY, x, y-radius, x, y+radius)
	l.Pen(ink, 1)
	if body > 2*radius {
		l.Rect(x-body/2, y-radius, body, 2*radius)
	} else {
		l.Disc(x, y, radius)
	}
}

// drawBlocks shows what becomes of a shot that the wall stops: a spark, and then the
// spent ball drops to the ground.
func (w *wall) drawBlocks(l *display.List, f *field, now float64) {
	for i := range min(w.marks.recent(), 6) {
		o := w.marks.outcome(i)
		age := max(now-o.at.Seconds(), 0)
		if o.through || age >= bounceTime {
			continue
		}
		x, y := f.at(wallCentre-w.thickness/2, o.height)
		radius, fall := art.Clamp(3.6*f.unit, 2.5, 5), age/bounceTime
		l.Pen(display.Solid, 1-fall*fall)
		l.Disc(x-radius-34*f.unit*fall, art.Mix(y, f.floor-radius, fall*fall)-24*f.unit*fall*(1-fall), radius)
		if age < sparkTime {
			l.Pen(display.Spark, 1)
			art.Burst(l, x-2*f.unit, y, max(f.unit, 0.6)*(15-7*age/sparkTime))
		}
	}
}
