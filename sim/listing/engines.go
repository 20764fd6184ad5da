package listing

import (
	"math"
	"time"

	"ticklab/sim/loop"
	"ticklab/sim/number"
)

// These are the engines' rules in our own words, not the engines' code.

func mainLoop(w *writer) { accumulator(w, false) }

// unity is the fixed loop, with the clamp that Unity makes of the one that it is given.
func unity(w *writer) {
	if w.on(loop.MaxDT) {
		clamp := max(w.values.Float(loop.MaxDT), 1000/w.values.Float(loop.Rate))
		w.values[loop.MaxDT.Name] = number.Short(clamp/max(w.values.Float(loop.TimeScale), 1), 6)
	}
	fixed(w)
}

func p5(w *writer) {
	w.frames(w.declareFilters, func() {
		if w.on(loop.Cap) {
			w.guard("now-mark < interval-0.005", "return", "over 5 ms early")
			w.do("mark = max(mark+interval, now)").note("lateness is never made up")
		}
		w.measure(true)
		w.addClamp()
		w.update("elapsed")
		w.draw()
	})
}

// declarePhaser declares what smoothAsPhaser needs. A second is given in the listing's unit.
func (w *writer) declarePhaser(second string) {
	w.constant("target", second+" / 60")
	w.do(w.in.filledList, "recent", w.values.Text(loop.Smooth), "target")
	w.state("coolDown", "120").note("frames")
	w.origin("last")
}

func (w *writer) smoothAsPhaser(longest string) {
	w.when("coolDown > 0").do("coolDown -= 1")
	w.do("elapsed = min(elapsed, target)").note("distrust the first frames").close()
	w.guard("elapsed > "+longest, "elapsed = recent[0]", "and any over 200 ms")
	w.rotate()
}

func phaser(w *writer) {
	w.frames(func() {
		w.declareScale()
		w.declarePhaser("1.0")
	}, func() {
		w.measure(true)
		w.smoothAsPhaser("0.2000000001")
		w.update("elapsed")
		w.draw()
	})
}

// arcade counts in ms, as the library does: a distrusted frame is exactly one step long.
func arcade(w *writer) {
	w.frames(func() {
		w.remark("Within the loop, times are in ms.")
		w.constant("dt", w.period(loop.Rate)).note("but this is in seconds")
		w.declareScale()
		if w.scaled() {
			w.constant("step", "1000 * "+fill(w.in.rounded, "dt")+" / timeScale")
		} else {
			w.constant("step", "1000 * "+fill(w.in.rounded, "dt"))
		}
		if w.on(loop.Cap) {
			w.constant("interval", "1000.0 / "+w.values.Text(loop.Cap)).note("fps.limit")
			w.state("waited", "0.0")
		}
		w.state("owed", "0.0")
		w.declarePhaser("1000.0")
	}, func() {
		w.measureIn("1000")
		w.smoothAsPhaser("200.0000001")
		if w.on(loop.Cap) {
			w.do("waited += elapsed").guard("waited < interval", "return", "too soon")
			w.do("owed += waited").do("waited = 0.0").note("forgets lateness, so runs under the limit")
		} else {
			w.do("owed += elapsed")
		}
		w.while("owed >= step").watch(stepsTaken)
		w.do("update(dt)").watch(stepped)
		w.do("owed -= step").close()
		w.draw()
	})
}

// matter counts in ms, as the library does: its frames land exactly on step
// boundaries, where the last bit decides.
func matter(w *writer) {
	w.frames(func() {
		w.constant("step", "1000.0 / "+fill(w.in.rounded, w.values.Text(loop.Rate))).note("ms, as are the next two")
		w.state("believed", "1000.0 / 60")
		w.state("saved", "1000.0 / 60")
		w.constant("maxSteps", number.Exact(math.Ceil(1000.0/30/(1000/w.values.Float(loop.Rate)))))
		w.declareScale()
		w.do(w.in.emptyList, "recent")
		w.origin("last")
	}, func() {
		w.measureIn("1000")
		w.when("elapsed == 0 || elapsed > 1000.0/15 || " + w.size("recent") + " == 0")
		w.do("elapsed = believed").note("a stall is not believed").close()
		w.remember("100")
		w.do(w.in.middle, "recent", "middle")
		w.when(w.size("middle")+" > 0").do(w.in.mean, "middle", "elapsed").close()
		w.do("believed = 1000 / " + w.round("1000/elapsed")).note("a whole number of Hz")
		w.do("saved = min(saved+believed, believed+1.5*step)")
		w.counting("saved >= 1.5*step && steps < maxSteps")
		w.update("step / 1000")
		w.do("saved -= step").close()
		w.draw()
	})
}

// ebiten counts in whole nanoseconds, as the engine does.
func ebiten(w *writer) {
	tick := math.Floor(1e9 / w.values.Float(loop.Rate))
	w.frames(func() {
		w.constant("dt", w.period(loop.Rate))
		w.declareScale()
		w.constant("tick", pointed(number.Exact(tick))).note("dt in ns, as are the times below")
		w.constant("limit", pointed(number.Exact(max(5*tick, float64(5*time.Second/60))))).note("5 steps, and at least 5/60 s")
		w.state("owed", "0.0")
		w.state("usual", "0.0").note("a running mean of frame times")
		w.state("spread", "0.0").note("and of their distance from it")
		w.state("weight", "0.0").note("how many frames those are over")
		w.state("patience", "0").note("for odd frames in a row")
		w.state("shifted", "false").note("by an odd frame")
		w.state("idle", "1.0").note("frames since the last step")
		w.origin("last")
	}, func() {
		w.local("elapsed", w.round("(now - last) * 1e9")).watch(w.elapsed)
		w.do("last = now").put("")
		ebitenLearns(w)
		w.put("").do("owed = min(owed+elapsed, limit)").note("give up a long gap").watch(dropped)
		ebitenPlans(w)
		w.put("").do("idle += 1")
		w.while("due > 0").watch(stepsTaken)
		w.update("dt")
		w.do("owed -= tick").do("due -= 1").do("idle = 0.0").close()
		w.draw()
	})
}

func ebitenLearns(w *writer) {
	w.remark("Learn the usual frame time, leaving out up to 8 odd frames in a row.")
	w.local("off", "abs(elapsed - usual)")
	w.do(w.in.local, "odd", "off > max(usual/4, 6*spread) || (2*elapsed < usual && patience < 8)", "bool")
	w.do(w.in.local, "skip", "weight == 8 && odd && patience > 0", "bool")
	w.when("skip").do("patience -= 1").do("shifted = true")
	w.otherwise("weight == 8 && !odd").do("patience = 8")
	w.otherwise("weight < 8 && (2*elapsed < usual || elapsed > 2*usual)")
	w.do("weight = 0.0").note("the first frames are no guide").close()
	w.when("!skip").do("weight = min(weight+1, 8.0)")
	w.do("usual += (elapsed - usual) / weight").do("spread += (off - spread) / weight").close()
}

func ebitenPlans(w *writer) {
	w.let("due", "max("+w.round("owed/tick")+", 0.0)").note("to the nearest step")
	w.local("n", w.round("elapsed / tick")).note("steps to a frame")
	w.local("k", w.round("tick / max(usual, 1.0)")).note("frames to a step")
	w.local("turn", "min(max(idle+2-k, 0.0), 1.0)").note("1 in every kth frame")
	w.do(w.in.local, "slow", "n > 0 && n*tick <= limit && abs(usual-n*tick) < tick/16", "bool")
	w.do(w.in.local, "fast", "k >= 2 && k <= 4 && abs(k*usual-tick) < tick/16 && !shifted", "bool")
	w.when("weight >= 3 && slow && abs(owed-n*tick) < tick").do("due = n").note("keep time with the display")
	w.otherwise("weight >= 3 && fast && abs(owed-turn*tick) < (tick+tick/k)/2").do("due = turn")
	w.otherwise("due > 0").do("shifted = false").close()
}

func glaiel(w *writer) {
	w.frames(func() {
		w.constant("dt", w.period(loop.Rate))
		w.constant("tooLong", "8*dt + 3e-7").note("8 steps, rounding aside")
		w.declareScale()
		if w.on(loop.Snap) {
			w.constant("refresh", w.period(loop.Snap))
		}
		if w.window() > 1 {
			w.do(w.in.filledList, "recent", w.values.Text(loop.Smooth), "dt")
		}
		w.state("owed", "1e-7").note("not 0, so rounding cannot lose a step")
		w.origin("last")
	}, func() {
		w.measure(true)
		w.guard("elapsed > tooLong", "elapsed = dt", "a stall counts as one step")
		w.snap("0.0002")
		if w.window() > 1 {
			w.rotate()
		}
		w.do("owed += elapsed")
		w.guard("owed > tooLong", "owed = 1e-7", "start afresh, or slow steps spiral")
		w.while("owed >= dt").watch(stepsTaken)
		w.update("dt")
		w.do("owed -= dt").close()
		w.drawBetween(false)
	})
}
