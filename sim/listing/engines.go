package listing

import (
	"math"

	"ticklab/sim/loop"
	"ticklab/sim/number"
)

// These are the engines' rules in our own words, not the engines' code.

func mainLoop(w *writer) { accumulator(w, false) }

func p5(w *writer) {
	w.frames(w.declareFilters, func() {
		if w.on(loop.Cap) {
			w.guard(w.either("now - mark < interval - 0.005", "now-mark < interval-0.005"), "return", "over 5 ms early")
			w.do("mark = Math.max(" + w.either("mark + interval", "mark+interval") + ", now)").note("lateness is never made up")
		}
		w.measure(false)
		w.update("elapsed")
		w.draw()
	})
}

func phaser(w *writer) {
	window := w.values.Text(loop.Smooth)
	w.frames(func() {
		w.constant("target", w.either("1 / 60", "1.0 / 60"))
		w.declareScale()
		w.local("recent", w.either("Array("+window+").fill(target)", "make([]float64, "+window+")"))
		if w.inGo {
			w.open("for i := range recent").do("recent[i] = target").close()
		}
		w.let("coolDown", "120").note("frames")
		w.origin("last")
	}, func() {
		w.measure(true)
		w.when("coolDown > 0").do("coolDown--")
		w.do("elapsed = Math.min(elapsed, target)").note("distrust the first frames").close()
		w.guard("elapsed > 0.2000000001", "elapsed = recent[0]", "and any over 200 ms")
		if w.inGo {
			w.do("recent = append(recent[1:], elapsed)")
		} else {
			w.do("recent.shift()").do("recent.push(elapsed)")
		}
		w.mean("elapsed", "recent")
		w.update("elapsed")
		w.draw()
	})
}

// matter counts in ms, as the library does: its frames land exactly on step
// boundaries, where the last bit decides.
func matter(w *writer) {
	w.frames(func() {
		w.local("step", w.either("1000 / ", "1000 / float64(")+w.values.Text(loop.Rate)+w.either("", ")")).note("ms, as are the next two")
		w.let("believed", w.either("1000 / 60", "1000.0 / 60"))
		w.let("saved", "believed")
		w.constant("maxSteps", number.Exact(math.Ceil(1000.0/30/(1000/w.values.Float(loop.Rate)))))
		w.declareScale()
		w.do(w.either("const recent = []", "var recent []float64"))
		w.origin("last")
	}, func() {
		w.let("elapsed", "(now - last) * 1000").watch(w.elapsed)
		w.do("last = now")
		w.when(w.either("!elapsed || elapsed > 1000 / 15 || !recent.length", "elapsed == 0 || elapsed > 1000.0/15 || len(recent) == 0"))
		w.do("elapsed = believed").note("a stall is not believed").close()
		w.remember("100")
		w.local("middle", w.either("recent.slice(recent.length / 10, (recent.length * 9) / 10)", "recent[len(recent)/10 : len(recent)*9/10]"))
		w.when(w.either("middle.length > 0", "len(middle) > 0")).mean("elapsed", "middle")
		w.close()
		w.do("believed = 1000 / " + w.either("Math.round(1000 / elapsed)", "Math.round(1000/elapsed)")).note("a whole number of Hz")
		w.do("saved = " + w.either("Math.min(saved + believed, believed + 1.5 * step)", "min(saved+believed, believed+float64(1.5*step))"))
		w.counting("saved >= " + w.either("1.5 * step", "1.5*step") + " && steps < maxSteps").watch(stepsTaken)
		w.update("step / 1000")
		w.do("saved -= step").close()
		w.draw()
	})
}
