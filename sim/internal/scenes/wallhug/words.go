package wallhug

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

func (w *wallhug) Status(p scene.Pace) scene.Status {
	s := w.trouble(p)
	if tempo := w.server.tempo(); tempo < 1 && !w.dropped() {
		s.WorldSpeed = tempo
	}
	if s.Why != "" {
		s.Failed = true
		return s
	}
	rate, speed := p.Steps, w.speed()
	if w.server.dedicated {
		rate = 1 / w.server.period().Seconds()
	}
	s.Value, s.Label, s.Verdict = speed, "units/s", "runs "+speed+" units a second"
	s.Brief = "runs " + speed + " units a second with physics at " + number.Figure(rate) + " Hz"
	s.Why = "reaches " + speed + " units/s with physics at " + number.Figure(rate) + " Hz, against " + number.Figure(runSpeed) + " running straight in the open"
	// With lag or rockets, the speed is beside the point.
	switch predicts := w.remote && w.predict; {
	case predicts && w.server.blasts && w.corrections == 0:
		s.Verdict, s.Brief = "has not snapped back", "has drawn nothing that the server had to put right"
	case predicts && w.server.lag > 0:
		s.Verdict, s.Brief = "answers at once", "predicts, and shows each command without waiting for the server"
	}
	return s
}

// speed writes the units that the player covers in a second of the client's clock.
func (w *wallhug) speed() string { return number.Figure(w.server.speed * w.server.tempo()) }

// trouble describes what is wrong between client and server. It is empty if nothing is.
func (w *wallhug) trouble(p scene.Pace) scene.Status {
	s := &w.server
	switch drift, delay := number.Fixed(w.drift.Abs().Seconds(), 1)+" s", number.Figure(kit.Millis(w.delay))+" ms"; {
	case w.dropped():
		return scene.Status{Value: "dropped", Verdict: "connection lost", Brief: "was dropped, because its clock drifted too far from the server's",
			Why: "was dropped by the server, because its clock had drifted by over " + number.Figure(driftLimit.Seconds()) + " s"}
	case w.drifting():
		runs := "runs at " + number.Percent(p.Speed) + " of the server's speed"
		return scene.Status{Value: drift, Label: "adrift", Verdict: drift + " off the server", Brief: runs + ", so their clocks drift apart",
			Why: runs + ", and their clocks are " + drift + " apart"}
	case w.corrected():
		jump := number.Figure(w.correction.size())
		return scene.Status{Value: jump, Label: "unit jump", Verdict: "snapped back " + jump + " units", Brief: "predicted wrongly, and snapped back when the server's answer came",
			Why: "predicted wrongly, so the player jumped " + jump + " units when the server's word came"}
	case s.tempo() < 1:
		slow := "has a server that plays " + number.Figure(kit.Millis(longestTick)) + " ms of the game in each tick of " + number.Figure(kit.Millis(s.period())) + " ms"
		return scene.Status{Value: w.speed(), Label: "units/s", Verdict: kit.Tempo(s.tempo()), Brief: slow,
			Why: slow + ", so the player covers " + w.speed() + " units in a wall second"}
	case s.dedicated && s.work > s.ticrate:
		late := "has a server that manages " + number.Figure(1/s.work.Seconds()) + " of its " + number.Figure(1/s.ticrate.Seconds()) + " ticks a second"
		return scene.Status{Value: w.speed(), Label: "units/s", Verdict: "only " + w.speed() + " units a second", Brief: late,
			Why: late + ", and moves at " + w.speed() + " units/s"}
	case w.delay > 100*time.Millisecond && s.lag > 0:
		return scene.Status{Value: delay, Label: "late", Verdict: "answers " + delay + " late", Brief: "waits for the server before it shows each command",
			Why: "waits for the server, so each command shows " + delay + " after it was given"}
	}
	return scene.Status{}
}

func (w *wallhug) corrected() bool {
	return w.corrections > 0 && w.wall-w.correction.at < 1500*time.Millisecond
}

// drifting reports whether the clocks are far apart, and still parting. A gap that holds
// still never loses the connection.
func (w *wallhug) drifting() bool { return w.drift.Abs() > 250*time.Millisecond && w.gauge.growing }
