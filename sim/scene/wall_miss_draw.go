package scene

import (
	"math"
	"time"
)

// Miss is a shot that passed through the wall. Positions are those of its centre,
// in px from the wall's centre.
type Miss struct {
	Step     int64 // the step that carried it past, counted from 1
	DT       time.Duration
	From, To float64 // where it was before that step, and after

	Speed, Wall, Size float64 // the settings at the time
}

func (w *wall) Misses() (misses []Miss) {
	for age := range w.marks.recent() {
		if o := w.marks.outcome(age); o.through {
			misses = append(misses, o.miss)
		}
	}
	if last := w.marks.lastMiss; last.Step > 0 && (misses == nil || misses[0] != last) {
		return append([]Miss{last}, misses...)
	}
	return misses
}

func (w *wall) MissAt(tap Input, width, height float64) (found Miss, ok bool) {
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
