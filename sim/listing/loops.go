package listing

import (
	"time"

	"ticklab/sim/loop"
	"ticklab/sim/number"
)

func (w *writer) draw() { w.do("draw()").watch(drawn) }

// update steps by a length of wall time.
func (w *writer) update(length string) { w.do("update(" + w.times(length) + ")").watch(stepped) }

func variable(w *writer) {
	w.frames(w.declareFilters, func() {
		w.filter()
		w.update("elapsed")
		w.draw()
	})
}

func locked(w *writer) {
	w.frames(func() {
		w.constant("dt", w.period(loop.Rate))
		w.declareScale()
		w.declareCap()
	}, func() {
		w.capFrames(w.is(loop.CapBy, "now"))
		w.update("dt")
		w.note("however long the frame took").draw()
	})
}

func quake(w *writer) {
	forced := w.on(loop.FrameRate)
	w.frames(func() {
		if !forced {
			w.declareFilters()
			return
		}
		w.constant("hostFramerate", w.seconds(loop.FrameRate))
		w.declareScale()
		w.declareCap()
	}, func() {
		if forced {
			w.capFrames(w.is(loop.CapBy, "now"))
			w.update("hostFramerate")
		} else {
			w.filter()
			w.update("max(elapsed, 0.001)")
		}
		w.draw()
	})
}

func (w *writer) declareStepLimit() {
	if w.on(loop.MaxSteps) {
		w.constant("maxSteps", w.values.Text(loop.MaxSteps))
	}
}

// owing adds the frame to what is owed, and opens the loop that pays it.
func (w *writer) owing(condition string) {
	w.filter()
	w.do("owed += " + w.times("elapsed")).watch(func(m moment) string {
		if w.window() > 1 || w.on(loop.MaxSteps) && m.lost != 0 {
			return "" // the lane keeps totals, from which this cannot be told
		}
		return "owed = " + ms(m.Owed+m.Stepped)
	})
	if w.on(loop.MaxSteps) {
		w.counting(condition + " && steps < maxSteps")
	} else {
		w.while(condition).watch(stepsTaken)
	}
}

func (w *writer) pay() {
	w.do("owed -= dt").watch(func(m moment) string {
		switch {
		case w.window() > 1:
			return "owed + held by averaging = " + ms(m.Owed)
		case !m.MidFrame && w.on(loop.MaxSteps) && m.lost != 0:
			return "owed = " + ms(m.Owed) + " after the drop"
		}
		return "owed = " + ms(m.Owed)
	})
	w.close()
}

func semi(w *writer) {
	w.frames(func() {
		w.constant("longest", w.period(loop.Rate))
		w.declareStepLimit()
		w.declareFilters()
		w.state("owed", "0.0")
	}, func() {
		w.owing("owed >= 2e-7")
		w.note("less is only rounding")
		w.local("dt", "min(owed, longest)")
		w.do("update(dt)").watch(func(m moment) string { return ms(m.Stepped) + " in all" })
		w.pay()
		if w.on(loop.MaxSteps) {
			w.do("owed = 0").note("give up the rest, or slow steps spiral").watch(dropped)
		}
		w.draw()
	})
}

func fixed(w *writer) { accumulator(w, true) }

func accumulator(w *writer, dropsBacklog bool) {
	nearest := w.is(loop.Round, "nearest")
	w.frames(func() {
		w.constant("dt", w.period(loop.Rate))
		w.declareStepLimit()
		w.declareFilters()
		w.state("owed", "1e-7").note("not 0, so rounding cannot lose a step")
	}, func() {
		if nearest {
			w.owing("owed >= dt/2")
			w.note("to the nearest step")
		} else {
			w.owing("owed >= dt")
		}
		w.do("update(dt)").watch(stepped)
		w.pay()
		if w.on(loop.MaxSteps) && dropsBacklog {
			if nearest {
				w.do("owed -= " + w.round("owed/dt") + " * dt")
			} else {
				w.do(w.in.remainder, "owed", "dt")
			}
			w.note("give up the backlog, or slow steps spiral").watch(dropped)
		}
		w.drawBetween(!dropsBacklog && w.on(loop.MaxSteps))
	})
}

// drawBetween draws with the blend that the lane has. With a backlog, more than a step
// can be owed.
func (w *writer) drawBetween(backlog bool) {
	var ahead float64
	note := "at previous + (current - previous) * blend"
	switch {
	case w.is(loop.Draw, "extrapolate"):
		ahead = 1
	case !w.is(loop.Draw, "interpolate"):
		w.draw()
		return
	case w.is(loop.Round, "nearest"):
		ahead, note = 0.5, "steps come half a step early, so this is 0 to 1"
	}
	blend := "owed / dt"
	if backlog {
		blend = "min(owed/dt, 1.0)"
	} else if ahead > 0 {
		blend = "owed/dt"
	}
	if ahead > 0 {
		blend = number.Exact(ahead) + " + " + blend
	}
	w.do("draw(" + blend + ")").note(note).watch(func(m moment) string {
		if m.MidFrame || w.window() > 1 || w.kind.Listing == "glaiel" {
			return drawn(m) // the lane's account does not tell what this loop has saved up
		}
		part := min(float64(m.Owed)*w.values.Float(loop.Rate)/float64(time.Second), 1)
		return "blend = " + number.Fixed(max(ahead+part, 0), 2)
	})
}
