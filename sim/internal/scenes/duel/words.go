package duel

import (
	"slices"
	"time"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

const (
	// sluggish is the response, in ms, from which most players notice the wait.
	sluggish = 100
	// The readout covers so many of the newest presses and shots.
	recentPresses, recentShots = 8, 5
)

func (d *duel) Status(p scene.Pace) scene.Status {
	var s scene.Status
	if d.hasServer() {
		s = d.serverTrouble()
	} else {
		s = d.peerTrouble(p)
	}
	s.Failed = s.Verdict != ""
	if !s.Failed {
		s = d.responseStatus()
	}
	if s.Why == "" {
		s.Why = s.Brief
	}
	if d.hasServer() && d.tempo() < 1 {
		s.WorldSpeed = d.tempo()
	} else if speed := d.lately.speeds[you]; s.Failed && speed > 0 {
		s.WorldSpeed = speed
	}
	return s
}

func millis(d time.Duration) string { return number.Figure(kit.Millis(d)) + " ms" }

// cutOff reports whether your machine has heard nothing for longer than the settings explain.
func (d *duel) cutOff() bool { return d.silence() > time.Second+d.longestSilence() }

func (d *duel) longestSilence() time.Duration {
	if d.hasServer() {
		return d.network.delay + d.network.jitter + d.period()
	}
	return d.network.delay + d.network.jitter
}

func (d *duel) silence() time.Duration {
	if d.hasServer() {
		return d.wall - d.server.down[you].heardAt
	}
	return d.wall - d.players[them].out.heardAt
}

func (d *duel) cutOffStatus(from string) scene.Status {
	silence := number.Fixed(d.silence().Seconds(), 0) + " s"
	return scene.Status{Value: silence, Label: "silence", Verdict: "connection lost", Brief: "has heard nothing from " + from + " for " + silence}
}

// serverTrouble describes the worst thing about a match with a server. It is empty if all is well.
func (d *duel) serverTrouble() scene.Status {
	l := &d.lately
	snapback, teleport := l.snapback.read(d.wall), l.teleport.read(d.wall)
	missed, shots := l.misses.Count(recentShots, func(miss float64) bool { return miss == 1 })
	switch {
	case d.cutOff():
		return d.cutOffStatus("the server")
	case d.players[you].queueFull():
		return scene.Status{Value: number.Figure(queueLength), Label: "queued", Verdict: "too many inputs",
			Brief: "has " + number.Figure(queueLength) + " unconfirmed inputs, and drops the rest until the server answers"}
	case d.tempo() < 1:
		return scene.Status{Value: number.Percent(d.tempo()), Label: "speed", Verdict: "both slowed to " + number.Percent(d.tempo()),
			Brief: "has a server that needs " + millis(d.work) + " a tick, so both players slow down"}
	case snapback > 0:
		px := number.Figure(snapback) + " px"
		s := scene.Status{Value: px, Label: "snap", Verdict: "snaps back " + px, Brief: "could not foresee a hit, and was corrected by the server"}
		if d.technique == predict {
			s.Brief = "moves at once, then believes a position that is a round trip old"
		}
		return s
	case d.technique == wait && d.recentResponse() > sluggish:
		return scene.Status{} // which is told as its response
	case d.burstAt > l.since && d.wall-d.burstAt < memory:
		inputs := number.Figure(float64(d.lastBurst))
		return scene.Status{Value: inputs, Label: "at once", Verdict: "a burst of " + inputs + " inputs",
			Brief: "catches up in one frame, so on their screen you freeze and then leap"}
	case teleport > 0:
		px := number.Figure(teleport) + " px"
		s := scene.Status{Value: px, Label: "jump", Verdict: "they teleport " + px, Brief: "runs out of snapshots, so the other player freezes and then jumps"}
		if d.buffer == 0 {
			s.Brief = "draws each snapshot as it comes, so the other player moves in jumps"
		}
		return s
	case missed > 0:
		share := kit.OutOf(missed, shots)
		s := scene.Status{Value: share, Label: "missed", Verdict: share + " shots missed", Brief: "aims at where they were, and the server judges where they are"}
		if d.compensate {
			s.Brief = "aims at a picture that the server cannot rewind to"
		}
		return s
	case d.overloaded():
		ticks := number.Figure(1 / d.work.Seconds())
		return scene.Status{Value: ticks, Label: "ticks/s", Verdict: "only " + ticks + " ticks a second",
			Brief: "has a server that needs " + millis(d.work) + " a tick, so both players wait longer for its news"}
	}
	return scene.Status{}
}

// peerTrouble is serverTrouble for a match between peers.
func (d *duel) peerTrouble(p scene.Pace) scene.Status {
	const slow = 0.93 // a reading may be a few steps short
	speed := d.lately.speeds[them]
	switch {
	case d.cutOff():
		return d.cutOffStatus("the other player")
	case d.desynced > 0:
		at := number.Fixed(d.partedAt.Seconds(), 1) + " s"
		return scene.Status{Value: at, Label: "parted", Verdict: "desync at " + at, Brief: "takes steps of other lengths than its peer, so their games have parted"}
	case d.lately.hasSpeeds && speed < slow:
		s := scene.Status{Value: number.Percent(speed), Label: "speed", Verdict: "both slowed to " + number.Percent(speed)}
		switch {
		case p.Steps < slow*theirRate:
			s.Brief = "takes too few steps, and the other player must wait for each one"
		case d.technique == lockstep:
			s.Brief = "stops until the other's input comes, which takes longer than the input delay"
		default:
			s.Brief = "stops whenever it is " + number.Figure(guessLimit) + " steps past the other's last input"
		}
		return s
	}
	return scene.Status{}
}

// recentResponse returns the median ms from the newest presses to your picture. One that
// fell in a stall says little about the netcode.
func (d *duel) recentResponse() float64 {
	responses := &d.lately.responses
	ms := make([]float64, min(responses.Len(), recentPresses))
	if len(ms) == 0 {
		return 0
	}
	for age := range ms {
		ms[age] = responses.Back(age)
	}
	slices.Sort(ms)
	return ms[(len(ms)-1)/2]
}

var habits = [...]string{
	wait:      "shows a press only when the server's answer has come back",
	predict:   "shows each press at once, without waiting for the server",
	reconcile: "shows each press at once, and replays unconfirmed inputs on every snapshot",
	lockstep:  "holds each press back for the input delay, while it crosses the network",
	rollback:  "guesses the other's input, and plays the steps again when it was wrong",
}

func (d *duel) responseStatus() scene.Status {
	ms := number.Fixed(d.recentResponse(), 0) + " ms"
	s := scene.Status{Value: ms, Label: "response", Verdict: "answers in " + ms, Brief: habits[d.technique]}
	switch {
	case d.lately.responses.Len() == 0:
		s.Value, s.Verdict, s.Neutral = "no", "waiting for a press", true
	case d.recentResponse() > sluggish:
		s.Verdict, s.Failed = "answers "+ms+" late", true
		if d.predicts() {
			s.Brief = "shows each press in its next step, but its steps come seldom"
		} else if d.technique == rollback {
			s.Brief = habits[lockstep]
		}
	case d.coveredAt > d.lately.since && d.wall-d.coveredAt < memory:
		// This is the price of lag compensation, and no fault.
		s.Verdict, s.Neutral = "hits behind cover", true
		s.Brief = "hits what it saw, though by then they have reached the wall"
	}
	return s
}
