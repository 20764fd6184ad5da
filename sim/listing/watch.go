package listing

import (
	"strconv"
	"time"

	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/number"
)

// moment is where a lane stands.
type moment struct {
	sim.Place
	lost time.Duration // dropped in this frame
}

func momentOf(r *sim.Run, index int) moment {
	m := moment{Place: r.Place(index)}
	m.lost = m.Dropped
	if trace := r.Trace(index); trace.Len() > 0 {
		if before := int(m.Number - 1 - trace.Frame(0).Number); before >= 0 && before < trace.Len() {
			m.lost -= trace.Frame(before).Dropped
		}
	}
	return m
}

func ms(d time.Duration) string {
	return number.Fixed(float64(d.Round(10*time.Microsecond))/1e6, 2) + " ms"
}

// read returns a time as the loop saw it.
func (w *writer) read(at time.Duration) time.Duration {
	return clock.NewReader(w.values).Read(at)
}

func (w *writer) measured(m moment) time.Duration {
	if m.Number == 1 {
		return w.read(m.At) // a loop begins at exactly zero
	}
	return max(w.read(m.At)-w.read(m.At-m.Took), 0)
}

func (w *writer) now(m moment) string {
	return "now = " + number.Fixed(w.read(m.At).Seconds(), 3) + " s"
}

func (w *writer) elapsed(m moment) string { return "elapsed = " + ms(w.measured(m)) }

func stepsTaken(m moment) string {
	text := strconv.FormatInt(m.Steps, 10) + " step"
	if m.Steps != 1 {
		text += "s"
	}
	if m.MidFrame {
		text += " so far"
	}
	return text
}

// stepped is for a loop whose steps within one frame are equal.
func stepped(m moment) string {
	if m.Steps == 0 {
		return "not called"
	}
	return "step " + strconv.FormatInt(m.AllSteps, 10) + ": " + ms(m.Stepped/time.Duration(m.Steps))
}

func dropped(m moment) string { return ms(m.lost) + " dropped" }

func drawn(m moment) string {
	if m.MidFrame {
		return "not yet"
	}
	return "frame " + strconv.FormatInt(m.Number, 10)
}
