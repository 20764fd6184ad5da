// Package burn keeps the processor busy.
package burn

import "time"

// result is where the work goes, so that the compiler cannot leave it out.
var result uint64 = 1

// For does arithmetic until d has passed. It never sleeps: a sleeping page would
// let the browser carry on drawing, which a slow game does not.
func For(d time.Duration) {
	if d <= 0 {
		return
	}
	for start := time.Now(); time.Since(start) < d; {
		for range 5000 { // some microseconds between looks at the clock
			result = result*6364136223846793005 + 1
		}
	}
}

// Burner makes frames cost a given time in all, so that a load of 50 ms gives 20
// frames a second and not 50 ms plus whatever the page and the browser need.
type Burner struct {
	end  time.Time
	late bool // the last frame outlasted a refresh, so the browser has not been idle since
}

// Frame calls draw, and then burns what is left of the work.
func (b *Burner) Frame(work time.Duration, draw func()) {
	const refresh = time.Second / 60 // a faster display has refreshed by then too
	start := time.Now()
	gap := start.Sub(b.end)
	if b.late && gap < work/4 {
		start = b.end // the browser spent the gap putting the last frame on screen
	}
	draw()
	For(work - time.Since(start))
	b.end, b.late = time.Now(), work > refresh
}
