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
