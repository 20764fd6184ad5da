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
		w.constant("timeScale", w.values.Text(loop.TimeScale))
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
	w.guard(w.either("now - mark < interval - 2e-9", "now-mark < interval-2e-9"), "return", "too soon, rounding aside")
	if fromNow {
		w.do("mark = now").note("forgets lateness, so runs under the cap")
	} else {
		w.do("mark = Math.max(" + w.either("mark + interval, now - interval)", "mark+interval, now-interval)")).note("no burst after a stall")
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
	w.declareCap()
	if w.window() > 1 {
		w.do(w.either("const recent = []", "var recent []float64"))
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
	w.measure(w.on(loop.Snap) || w.on(loop.MaxDT) || w.window() > 1)
	if !w.on(loop.MaxDT) && !w.on(loop.MaxSteps) {
		w.note("no clamp: a stall is played out in full")
	}
	if w.on(loop.Snap) {
		w.local("n", "Math.round(elapsed / refresh)")
		w.when("n >= 1 && n <= 8 && " + w.either("Math.abs(elapsed - n * refresh) <= refresh / 10", "Math.abs(elapsed-n*refresh) <= refresh/10"))
		w.do("elapsed = n * refresh").note("the rest is the timer's noise").close()
	}
	if w.on(loop.MaxDT) {
		w.do("elapsed = Math.min(elapsed, maxElapsed)").note("drop the rest of a stall")
		if !w.on(loop.Snap) {
			w.watch(func(m moment) string { return "elapsed = " + ms(min(w.measured(m), w.values.Duration(loop.MaxDT))) })
		}
	}
	if w.window() > 1 {
		w.remember(strconv.FormatInt(w.window(), 10))
		w.mean("elapsed", "recent")
	}
}

// remember adds "elapsed" to the list "recent", which keeps so many.
func (w *writer) remember(most string) {
	w.do(w.either("recent.push(elapsed)", "recent = append(recent, elapsed)"))
	w.guard(w.either("recent.length", "len(recent)")+" > "+most, w.either("recent.shift()", "recent = recent[1:]"), "keep the newest")
}

// mean assigns the mean of a list to a variable.
func (w *writer) mean(name, list string) {
	if !w.inGo {
		w.do(name + " = " + list + ".reduce((a, b) => a + b) / " + list + ".length")
		return
	}
	w.let("sum", "0.0").open("for _, each := range " + list).do("sum += each").close()
	w.do(name + " = sum / float64(len(" + list + "))")
}
