package wall

import (
	"math"
	"math/bits"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/art"
)

const (
	muzzleInset = 14.0 // CSS px left of the muzzle
	rulerHeight = 22.0 // CSS px below the field
	impactTime  = 250 * time.Millisecond
)

// field maps the wall scene onto its picture. Only x is to scale.
type field struct{ scale, height float64 }

func fieldOf(width, height float64) field {
	return field{scale: (width - muzzleInset) / fieldEnd, height: height - rulerHeight}
}

// cross returns where a miss is marked.
func (f field) cross(o *outcome) (x, y float64) {
	return f.x(min(wallCentre+o.miss.To, fieldEnd-8)), f.y(o.height)
}

func (f field) x(px float64) float64     { return muzzleInset + px*f.scale }
func (f field) y(height float32) float64 { return 9 + float64(height)*(f.height-16) }

func (w *wall) Draw(l *display.List, v game.View) {
	f := fieldOf(v.Width, v.Height)

	l.Pen(display.Rule, 1)
	l.Rect(muzzleInset-1, 2, 1, f.height-2)
	l.Pen(display.Solid, 0.55)
	l.Rect(f.x(wallCentre-w.thickness/2), 2, w.thickness*f.scale, f.height-2)

	w.drawTrails(l, f, v.Blend)
	w.drawOutcomes(l, f)
	w.drawShots(l, f, v.Blend)
	w.drawRuler(l, f)
}

// drawTrails marks every position at which the game looked at a shot.
func (w *wall) drawTrails(l *display.List, f field, blend float64) {
	dot := min(max(2.5*f.scale, 2), 3)
	for i := range w.marks.trails {
		t := &w.marks.trails[i]
		if t.order == 0 {
			continue
		}
		y, newest := f.y(t.height), 0
		if t.flying {
			l.Pen(display.Lane, 0.85)
			l.Shape(muzzleInset-9, y-4, muzzleInset-1, y, muzzleInset-9, y+4)
			if blend < 1 {
				newest = 1 // an interpolated shot has not reached its last sample yet
			}
		} else {
			l.Pen(display.Lane, 0.5)
		}
		for age := newest; age < t.samples.Len(); age++ {
			if x := t.samples.Back(age); x <= fieldEnd {
				l.Rect(f.x(x)-dot/2, y-dot/2, dot, dot)
			}
		}
	}
}

func (w *wall) drawOutcomes(l *display.List, f field) {
	for age := w.marks.recent() - 1; age >= 0; age-- {
		o := w.marks.outcome(age)
		if o.through {
			w.drawMiss(l, f, o, 1-0.6*float64(age)/recentShots)
		} else {
			w.drawImpact(l, f, o)
		}
	}
}

// drawMiss puts a cross where the shot was first seen beyond the wall. While its
// trail lasts, an arc shows the step that jumped the wall.
func (w *wall) drawMiss(l *display.List, f field, o *outcome, opacity float64) {
	from := f.x(max(wallCentre+o.miss.From, 0))
	to, y := f.cross(o)
	l.Stroke(display.Alarm, opacity, min(1+f.scale, 2), 0)
	l.Cross(to, y, min(2+2*f.scale, 4))
	for i := range w.marks.trails {
		if o.traced == 0 || w.marks.trails[i].order != o.traced {
			continue
		}
		const pieces = 10
		rise := min((to-from)/6, 8)
		l.Stroke(display.Alarm, 1, 1.5, 0)
		l.Line(from, y)
		for p := 1.0; p <= pieces; p++ {
			along := p / pieces
			l.To(from+(to-from)*along, y-4*rise*along*(1-along))
		}
		l.Disc(from, y, min(1.5+f.scale, 2.5))
	}
}

// drawImpact leaves a dent in the wall's face, with a burst while it is fresh.
func (w *wall) drawImpact(l *display.List, f field, o *outcome) {
	face, y := f.x(wallCentre-w.thickness/2), f.y(o.height)
	l.Pen(display.Lane, 1)
	l.Rect(face-4, y-1, 4, 2)
	if age := float64(w.now-o.at) / float64(impactTime); age < 1 {
		l.Stroke(display.Lane, 1-age, 1.5, 0)
		inner, outer := 5+7*age, 10+9*age
		for _, angle := range [...]float64{-1.1, -0.45, 0.45, 1.1} {
			sin, cos := math.Sincos(angle)
			l.Line(face-inner*cos, y+inner*sin, face-outer*cos, y+outer*sin)
		}
	}
}

func (w *wall) drawShots(l *display.List, f field, blend float64) {
	// In a crowd, a round outline is too slow to paint and too small to see.
	const crowd = 200
	length, offset := w.size*f.scale, w.stride*(blend-1)
	for _, through := range [...]bool{false, true} {
		l.Pen(art.InkOf(through), 1)
		if len(w.shots) > crowd {
			w.drawCrowd(l, f, through, offset)
			continue
		}
		for _, s := range w.shots {
			switch x, y := f.x(s.x+offset), f.y(s.height); {
			case s.through != through || s.x+offset < 0:
			case length > 8:
				l.Rect(x-length/2, y-3, length, 6)
			default:
				l.Disc(x, y, min(2.5+1.5*f.scale, 4))
			}
		}
	}
}

// drawCrowd draws each shot as a dash one pixel high. Dashes that touch become one,
// so the painter's work is bounded by the picture and not by the number of shots.
func (w *wall) drawCrowd(l *display.List, f field, through bool, offset float64) {
	const rows, words = 256, 32 // the largest picture is 2048 px wide
	var covered [rows][words]uint64
	length := uint(min(max(w.size*f.scale+0.5, 1), 63))
	for _, s := range w.shots {
		x, y := f.x(s.x+offset)-float64(length)/2, f.y(s.height)
		if s.through != through || s.x+offset < 0 || x >= 64*(words-1) || y < 0 || y >= rows {
			continue
		}
		row, at := &covered[int(y)], uint(max(x, 0))
		row[at/64] |= (1<<length - 1) << (at % 64)
		row[at/64+1] |= (1<<length - 1) >> (64 - at%64)
	}
	for y := range covered {
		for i, word := range &covered[y] {
			for word != 0 {
				start := bits.TrailingZeros64(word)
				run := bits.TrailingZeros64(^(word >> start))
				l.Rect(float64(64*i+start), float64(y), float64(run), 1)
				word &^= (1<<run - 1) << start
			}
		}
	}
}

// drawRuler sets one step beside the span in which a shot touches the wall.
func (w *wall) drawRuler(l *display.List, f field) {
	span, y := w.thickness+w.size, f.height+7
	near := wallCentre - span/2
	l.Pen(display.Muted, 1)
	art.Bracket(l, f.x(near), f.x(near+span), y)
	label := l.Text(f.x(near+span)+6, y+7, display.Left).Number(span, number.Decimals(span)).Say(" px")
	if f.scale > 0.6 {
		label.Say(" wall + projectile")
	}
	if w.now == 0 {
		return
	}
	const labelRoom = 120 // CSS px
	end := f.x(near) - 10
	start := max(end-w.stride*f.scale, muzzleInset)
	l.Pen(display.Lane, 1)
	art.Bracket(l, start, end, y)
	if start < labelRoom {
		start, y = end, y-9
	}
	l.Text(start-6, y+7, display.Right).Say("one step ").Number(w.stride, number.Decimals(w.stride)).Say(" px")
}

// MissAt is here because it needs to know where the picture puts each mark.
func (w *wall) MissAt(tap game.Input, width, height float64) (found game.Miss, ok bool) {
	f, nearest := fieldOf(width, height), 12.0 // CSS px: about a fingertip
	for age := range w.marks.recent() {
		o := w.marks.outcome(age)
		x, y := f.cross(o)
		if distance := math.Hypot(x-tap.X*width, y-tap.Y*height); o.through && distance < nearest {
			found, ok, nearest = o.miss, true, distance
		}
	}
	return found, ok
}
