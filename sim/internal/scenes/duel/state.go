package duel

import (
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/random"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const (
	// theirRate is the steps a second of the other player's machine, which never falters.
	theirRate = 60
	theirStep = time.Second / theirRate
	// longestCatchUp is how much of a long stall the other machines play. Nobody would see the rest.
	longestCatchUp = 3 * time.Second
)

// duel is a whole match: both players' machines, and the server if there is one.
type duel struct {
	kit.GameTime
	config
	wall time.Duration // of your newest frame

	pilot   pilot
	rival   rival
	players [2]machine
	server  server

	theirSteps int64
	theirTurn  bool  // their peer has sent its input, and has yet to try its step
	effort     int64 // the steps and ticks of this frame, on every machine
	round      round

	measures
}

func newDuel(v setting.Values) scene.Scene {
	d := &duel{config: configOf(v)}
	luck := func(name string) random.Stream { return kit.Random(v, random.Named("duel."+name)) }
	d.pilot.start = 300*time.Millisecond + time.Duration(luck("pilot").At(0)*1e8)
	d.rival.luck = luck("rival")
	// Out of phase with the clients' steps, as a real server would be.
	d.server.lastTick = theirStep / 2

	start := newWorld()
	d.server.screen.world = start
	for who, name := range [...]string{"you", "them"} {
		m, own := &d.players[who], start.bodies[who]
		m.who, m.screen.world, m.peer.world = who, start, start
		m.screen.was = [2]kit.Vector{start.bodies[you].at, start.bodies[them].at}
		m.client = client{told: own, predicted: own, from: snapshot{start, d.server.lastTick}}
		m.out.luck = luck(name)
		if d.hasServer() {
			m.out.from, m.out.to = 2*who, 1
			down := &d.server.down[who]
			down.from, down.to, down.snapshots, down.luck = 1, 2*who, true, luck("server."+name)
		} else {
			m.out.from, m.out.to = who, opponent(who)
			m.made, m.peer.heard = d.inputDelay, d.inputDelay // both know that the first inputs are empty
		}
	}
	return d
}

func (d *duel) Configure(v setting.Values) {
	c := configOf(v)
	c.technique = d.technique // which cannot change in a match
	if c != d.config {
		inFlight := d.RoundTrip() + d.buffer
		d.config = c
		d.forgetLately(max(inFlight, d.RoundTrip()+d.buffer))
	}
}

func (d *duel) Input(in scene.Input) {
	at := max(in.At, d.wall) // an input comes with the next frame, so it cannot be older than the last
	if d.pilot.act(in, at) {
		d.follow(at)
	}
}

func (d *duel) Poll(wall time.Duration) {
	took := wall - d.wall
	d.wall, d.effort = wall, 0
	if at, pressed := d.pilot.poll(wall); pressed {
		d.follow(at)
	}
	if skipTo := wall - longestCatchUp; took > longestCatchUp {
		d.finishTheirTurn()
		d.theirSteps = int64(skipTo/time.Second)*theirRate + int64(skipTo%time.Second*theirRate/time.Second)
		d.server.lastTick = max(d.server.lastTick, theirTime(d.theirSteps))
	}
	mine := &d.players[you]
	if !d.hasServer() {
		d.runTheirPeer()
		d.noteCorrection(mine.listen(&d.players[them], wall))
		return
	}
	d.runServerAndTheirClient(took)
	d.noteCorrection(mine.hear(&d.config, &d.server, wall))
	d.noteInterpolation(mine.interpolate(&d.config, &d.server, wall, took), took)
	d.effort += mine.made - mine.client.confirmed
}

// theirTime returns the wall time of one of their steps, counted from 1.
func theirTime(step int64) time.Duration {
	return time.Duration(step/theirRate)*time.Second + time.Duration(step%theirRate)*time.Second/theirRate
}

// runServerAndTheirClient plays the ticks and steps that fell in your last frame, in order.
func (d *duel) runServerAndTheirClient(took time.Duration) {
	theirs := &d.players[them]
	for ; ; d.effort++ {
		// A period that has just been shortened must not put ticks before your last frame.
		tick := max(d.server.lastTick+d.period(), d.wall-took)
		step := theirTime(d.theirSteps + 1)
		switch {
		case min(tick, step) > d.wall+instant:
			return
		case tick < step:
			d.server.tick(&d.config, &d.players, tick)
		default:
			d.theirSteps++
			hits := theirs.screen.hits[you]
			theirs.hear(&d.config, &d.server, step)
			if theirs.screen.hits[you] > hits && hidden(theirs.screen.bodies[them].at) {
				d.noteCovered(step)
			}
			theirs.interpolate(&d.config, &d.server, step, theirStep)
			in := d.rival.decide(theirs.client.predicted.at, theirs.screen.bodies[you].at, d.pilot.manual)
			theirs.command(&d.config, in, theirStep, step)
		}
	}
}

// runTheirPeer plays the steps that fell in your last frame. One that falls on this very moment
// only sends its input, and is finished once you have sent yours: with no lag, neither peer is first.
func (d *duel) runTheirPeer() {
	theirs := &d.players[them]
	for ; theirTime(d.theirSteps+1) <= d.wall+instant; d.effort++ {
		d.finishTheirTurn()
		d.theirSteps++
		theirs.reach(&d.config, theirTime(d.theirSteps), func() input {
			return d.rival.decide(theirs.peer.bodies[them].at, theirs.peer.bodies[you].at, d.pilot.manual)
		})
		d.theirTurn = true
	}
	if theirTime(d.theirSteps) < d.wall-instant {
		d.finishTheirTurn()
	}
}

func (d *duel) finishTheirTurn() {
	if !d.theirTurn {
		return
	}
	d.theirTurn = false
	mine, theirs, now := &d.players[you], &d.players[them], theirTime(d.theirSteps)
	theirs.listen(mine, now)
	theirs.play(&d.config, mine, theirStep, now)
	d.comparePeers()
}

func (d *duel) Step(dt time.Duration) {
	d.Pass(dt)
	mine := &d.players[you]
	decide := func() input { return d.pilot.decide(&mine.screen, d.wall) }
	if d.hasServer() {
		mine.command(&d.config, decide(), dt, d.wall)
		return
	}
	mine.reach(&d.config, d.wall, decide)
	d.finishTheirTurn()
	mine.play(&d.config, &d.players[them], dt, d.wall)
	d.comparePeers()
}

func (d *duel) Bodies() int { return int(d.effort) }

func (d *duel) Hash() uint64 {
	sum := d.server.screen.addTo(digest.New().Ints(int64(d.Now), d.server.ticks))
	for who := range d.players {
		m := &d.players[who]
		sum = m.screen.addTo(sum.Ints(m.made, m.out.read, m.peer.steps))
	}
	return uint64(sum)
}

func (d *duel) Clone() scene.Scene { return kit.CopyOf(d) }
