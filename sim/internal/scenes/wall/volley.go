package wall

import (
	"math"

	"ticklab/sim/internal/random"
)

// volley is the timetable of the wall scene's gun. Game time is cut into equal
// slots, and shot n leaves at a seeded moment in slot n. Evenly spaced shots would
// keep in phase with the steps, so that either all of them tunnel or none.
type volley struct {
	phases random.Stream
	rate   float64 // shots a game second
	next   int64   // the number of the next shot

	// The slot of shot first begins at start, in game seconds.
	first int64
	start float64
}

func (v *volley) setRate(rate, now float64) {
	if rate != v.rate {
		v.rate, v.first, v.start = rate, v.next, now
	}
}

// due returns when the next shot leaves, in game seconds.
func (v *volley) due() float64 {
	if v.rate == 0 {
		return math.Inf(1)
	}
	return v.start + (float64(v.next-v.first)+v.phases.At(v.next))/v.rate
}

// skipTo passes over the shots that are due by now, and returns their count.
func (v *volley) skipTo(now float64) int64 {
	before := v.next
	if v.due() <= now {
		v.next = max(v.next, v.first+int64((now-v.start)*v.rate))
	}
	for v.due() <= now {
		v.next++
	}
	return v.next - before
}
