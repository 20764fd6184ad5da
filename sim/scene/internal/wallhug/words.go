package wallhug

import (
	"time"

	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

func (w *wallhug) Status(p game.Pace) game.Status {
	s, speed := &w.server, number.Figure(w.server.speed)
	failed := func(value, label, why string) game.Status {
		return game.Status{Label: label, Value: value, Failed: true, Why: why}
	}
	switch drift, delay := number.Fixed(w.drift.Abs().Seconds(), 1)+" s", number.Figure(kit.Millis(w.delay))+" ms"; {
	case w.dropped():
		return failed("dropped", "", "was dropped by the server, because its clock had drifted by over "+number.Figure(driftLimit.Seconds())+" s")
	case w.drifting():
		return failed(drift, "adrift", "runs at "+number.Percent(p.Speed)+" of the server's speed, and their clocks are "+drift+" apart")
	case w.corrected():
		jump := number.Figure(w.correction.size())
		return failed(jump, "unit jump", "predicted wrongly, so the player jumped "+jump+" units when the server's word came")
	case s.dedicated && s.work > s.ticrate:
		return failed(speed, "units/s", "has a server that manages "+number.Figure(1/s.work.Seconds())+" of its "+number.Figure(1/s.ticrate.Seconds())+
			" ticks a second, and moves at "+speed+" units/s")
	case w.delay > 100*time.Millisecond && s.lag > 0:
		return failed(delay, "late", "waits for the server, so each command shows "+delay+" after it was given")
	}
	rate := p.Steps
	if s.dedicated {
		rate = 1 / s.period().Seconds()
	}
	return game.Status{Value: speed, Label: "units/s",
		Why: "reaches " + speed + " units/s with physics at " + number.Figure(rate) + " Hz, against " + number.Figure(runSpeed) + " running straight in the open"}
}

func (w *wallhug) corrected() bool {
	return w.corrections > 0 && w.wall-w.correction.at < 1500*time.Millisecond
}

func (w *wallhug) drifting() bool { return w.drift.Abs() > 250*time.Millisecond }
