package listing

import (
	"strconv"

	"ticklab/sim/loop"
)

// What happens to a frame before the loop steps: the cap, then snapping, the clamp,
// averaging and the time scale. Each has declarations, and lines in the frame.

func (w *writer) scaled() bool { return w.values.Float(loop.TimeScale) != 1 }

// times multiplies a length by the time scale.
func (w *writer) times(length string) string {
	if w.scaled() {
		return length + " * timeScale"
	}
	return length
}

func (w *writer) declareScale() {
	if w.scaled() {
		w.constant("timeScale", pointed(w.values.Text(loop.TimeScale)))
	}
}

func (w *writer) declareCap() {
	if w.on(loop.Cap) {
		w.constant("interval", w.period(loop.Cap)).note("the frame cap")
		w.origin("mark")
	}
}

func (w *writer) capFrames(fromNow bool) {
	if !w.on(loop.Cap) {
		return
	}
	w.guard("now-mark < interval-2e-9", "return", "too soon, rounding aside")
	if fromNow {
		w.do("mark = now").note("forgets lateness, so runs under the cap")
	} else {
		w.do("mark = max(mark+interval, now-interval)").note("no burst after a stall")
	}
}

// window is how many frames are averaged.
func (w *writer) window() int64 {
	if w.kind.Reads(loop.Smooth) {
		return w.values.Int(loop.Smooth)
	}
	return 1
}

func (w *writer) declareFilters() {
	w.declareScale()
	if w.on(loop.Snap) {
		w.constant("refresh", w.period(loop.Snap))
	}
	if w.on(loop.MaxDT) {
		w.constant("maxElapsed", w.seconds(loop.MaxDT))
	}
	w.declareAddedClamp()
	w.declareCap()
	if w.window() > 1 {
		w.do(w.in.emptyList, "recent")
	}
	w.origin("last")
}

// measure leaves the wall time since the last frame in "elapsed".
func (w *writer) measure(changes bool) {
	if changes {
		w.let("elapsed", "now - last")
	} else {
		w.local("elapsed", "now - last")
	}
	w.watch(w.elapsed)
	w.do("last = now")
}

// filter leaves the wall time that the loop believes in "elapsed".
func (w *writer) filter() {
	w.capFrames(w.is(loop.CapBy, "now") || !w.kind.Reads(loop.CapBy))
	w.measure(w.on(loop.Snap) || w.on(loop.MaxDT) || w.window() > 1 || !w.limitsStalls())
	w.snap("refresh/10")
	if w.on(loop.MaxDT) {
		w.do("elapsed = min(elapsed, maxElapsed)").note("drop the rest of a stall")
		if !w.on(loop.Snap) {
			w.watch(func(m moment) string { return "elapsed = " + ms(min(w.measured(m), w.values.Duration(loop.MaxDT))) })
		}
	}
	w.addClamp()
	if w.window() > 1 {
		w.remember(strconv.FormatInt(w.window(), 10))
		w.do(w.in.mean, "recent", "elapsed")
	}
}

// measureIn is measure in another unit, of which a second has so many.
func (w *writer) measureIn(perSecond string) {
	w.let("elapsed", "(now - last) * "+perSecond).watch(w.elapsed)
	w.do("last = now")
}

// snap makes "elapsed" a whole number of refreshes, if it is within so much of one.
func (w *writer) snap(within string) {
	if w.on(loop.Snap) {
		w.local("n", w.round("elapsed / refresh"))
		w.when("n >= 1 && n <= 8 && abs(elapsed-n*refresh) <= " + within)
		w.do("elapsed = n * refresh").note("the rest is the timer's noise").close()
	}
}

// remember adds "elapsed" to the list "recent", which keeps so many.
func (w *writer) remember(most string) {
	w.do(w.in.push, "recent", "elapsed")
	w.guard(w.size("recent")+" > "+most, fill(w.in.shift, "recent"), "keep the newest")
}

// rotate adds "elapsed" to the full list "recent", and replaces it with the mean.
func (w *writer) rotate() {
	w.do(w.in.shift, "recent").do(w.in.push, "recent", "elapsed")
	w.do(w.in.mean, "recent", "elapsed")
}
