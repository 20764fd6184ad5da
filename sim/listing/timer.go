package listing

import (
	"math"

	"ticklab/sim/loop"
	"ticklab/sim/number"
)

// timer has no frames to wait for, so it is a different program in each language.
func timer(w *writer) {
	deadline := w.is(loop.Sleep, "deadline")
	rate := w.values.Float(loop.Rate) * w.values.Float(loop.TimeScale)
	if w.inGo {
		goTimer(w, deadline, rate)
		return
	}
	w.remark("Supply update(dt) and draw().")
	w.constant("dt", w.period(loop.Rate)).note("seconds")
	w.declareScale()
	if w.scaled() {
		w.constant("period", "(1000 * dt) / timeScale").note("ms")
	} else {
		w.constant("period", "1000 * dt").note("ms")
	}
	if deadline {
		w.let("due", "performance.now() + period")
	}
	w.put("").open("function tick()").watch(w.now)
	if deadline && w.on(loop.Forget) {
		w.local("now", "performance.now()")
		w.guard("now - due > "+w.values.Text(loop.Forget), "due = now", "too late to catch up")
		w.watch(dropped)
	}
	w.tick()
	if deadline {
		w.do("due += period").watch(late)
		w.do("setTimeout(tick, due - performance.now())").note("at once if late")
	} else {
		w.do("setTimeout(tick, period)").note("plus the work, so it runs slow").watch(dropped)
	}
	w.close()
	w.put("").do("setTimeout(tick, period)")
}

func goTimer(w *writer, deadline bool, rate float64) {
	w.put(`import "time"`).put("")
	w.remark("run never returns. dt is in seconds.")
	w.open("func run(update func(dt float64), draw func())")
	w.constant("dt", w.period(loop.Rate))
	if rate == math.Floor(rate) {
		w.constant("period", "time.Second / "+number.Exact(rate))
	} else {
		w.constant("period", number.Exact(math.Round(1e9/rate))+" * time.Nanosecond")
	}
	if w.scaled() {
		w.note("dt over a time scale of " + w.values.Text(loop.TimeScale))
	}
	if !deadline {
		w.open("for").watch(w.now)
		w.do("time.Sleep(period)").note("plus the work, so it runs slow").watch(dropped)
	} else {
		w.let("due", "time.Now()").open("for").watch(w.now)
		w.do("due = due.Add(period)")
		w.do("time.Sleep(time.Until(due))").note("no time at all if late").watch(late)
		if w.on(loop.Forget) {
			limit := w.values.Text(loop.Forget) + "*time.Millisecond"
			if forget := w.values.Duration(loop.Forget); forget%1e6 != 0 {
				limit = number.Exact(float64(forget)) + "*time.Nanosecond"
			}
			w.guard("time.Since(due) > "+limit, "due = time.Now()", "too late to catch up")
			w.watch(dropped)
		}
	}
	w.tick()
	w.close()
	w.close()
}

func (w *writer) tick() {
	w.do("update(dt)").watch(stepped)
	w.draw()
}

func late(m moment) string { return ms(m.Owed) + " behind" }
