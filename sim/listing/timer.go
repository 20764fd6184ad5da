package listing

import (
	"ticklab/sim/loop"
	"ticklab/sim/number"
)

// timer has no frames to wait for, so each language has its own program for it.
// JavaScript and Go use their libraries' timers, and the rest share [writer.sleeper].
func timer(w *writer) { w.in.timer(w) }

func (w *writer) declareSleeper() {
	w.constant("dt", w.period(loop.Rate))
	w.declareScale()
	if w.scaled() {
		w.constant("period", "dt / timeScale")
	} else {
		w.constant("period", "dt")
	}
	w.do(w.in.state, "running", "true", "bool")
}

// sleeper is the timer loop for a program that defines seconds() and wait(time).
func (w *writer) sleeper() {
	if w.is(loop.Sleep, "deadline") {
		w.let("due", "seconds()").while("running").watch(w.now)
		w.do("due += period")
		w.do("wait(due - seconds())").note("no time at all if late").watch(late)
		ms, comment, watch := w.lateness()
		w.guard("seconds()-due > "+pointed(number.Short(ms/1000, 9)), "due = seconds()", comment)
		w.watch(watch)
	} else {
		w.while("running").watch(w.now)
		w.do("wait(period)").note("plus the work, so it runs slow").watch(dropped)
	}
	w.tick()
	w.close()
}

func (w *writer) tick() {
	w.do("update(dt)").watch(stepped)
	w.draw()
}

func late(m moment) string { return ms(m.Owed) + " behind" }
