package duel

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
)

// measures is what the report and the readout say. None of it changes the game.
type measures struct {
	press     press // the newest to be timed
	followed  press // the one that the diagram of packets shows
	responses int64
	waited    time.Duration // for all of them

	snapback        float64
	behind, starved float64 // each times the wall seconds for which it was so
	covered         int64
	coveredAt       time.Duration
	burst, sent     int64 // the most packets of one frame, and all up to the last frame
	lastBurst       int64
	burstAt         time.Duration

	deepestReplay      int64
	compared, desynced int64 // confirmed steps
	partedAt           time.Duration

	lately lately
}

// lately is what has happened in the last seconds, under the present settings.
type lately struct {
	changedAt, since time.Duration // when the settings changed, and from when they alone count
	responses        kit.Ring      // ms
	misses           kit.Ring      // for each shot that was on target: 1 if it missed
	shots            int64         // that have been looked at
	snapback         peak          // px
	teleport         peak          // px

	// The speeds of the game on your peer and on theirs.
	speeds    [2]float64
	hasSpeeds bool
	played    [2]time.Duration // when they were last read
	readAt    time.Duration
}

// burstSize is the packets in one frame that are worth a mention. Fewer are an ordinary slow frame.
const burstSize = 10

// memory is how long a fault stays in the readout.
const memory = 4 * time.Second

// peak is the largest value in the readout's memory.
type peak struct {
	value float64
	at    time.Duration
}

func (p *peak) note(value float64, now time.Duration) {
	// One that is nearly as large renews it, so that a steady fault has a steady figure.
	if value > 0.7*p.read(now) {
		*p = peak{value, now}
	}
}

func (p *peak) read(now time.Duration) float64 {
	if now-p.at > memory {
		return 0
	}
	return p.value
}

// forgetLately starts the readout afresh, once the packets of the old settings have had time to land.
func (d *duel) forgetLately(settling time.Duration) {
	l := &d.lately
	responses := l.responses
	*l = lately{changedAt: d.wall, since: d.wall + settling, shots: l.shots}
	if d.predicts() {
		l.responses = responses // which no setting of the network can change
	}
}

func (d *duel) settled() bool { return d.wall >= d.lately.since }

// press is one that is timed, from the key to your picture.
type press struct {
	made      bool
	at, shown time.Duration
	input     int64 // the number of the first input to hold it
}

// follow times a new press, unless the last has yet to show. The diagram of packets turns to it
// only once the one before has gone round, and there has been time to look at that.
func (d *duel) follow(at time.Duration) {
	if d.press.made && d.press.shown == 0 {
		return
	}
	d.press = press{made: true, at: at, input: d.players[you].made}
	look := 1500 * time.Millisecond
	if d.pilot.manual {
		look = 300 * time.Millisecond
	}
	if !d.followed.made || at-d.followed.at > d.RoundTrip()+look {
		d.followed = d.press
	}
}

// inputsShown returns how many of your inputs your own picture reflects.
func (d *duel) inputsShown() int64 {
	mine := &d.players[you]
	switch {
	case !d.hasServer():
		return mine.peer.steps
	case d.technique == wait:
		return mine.client.confirmed
	}
	return mine.made
}

func (d *duel) Shown(f scene.Frame) {
	mine, l := &d.players[you], &d.lately
	if p := &d.press; p.made && p.shown == 0 && d.inputsShown() > p.input {
		p.shown = max(f.Wall, p.at)
		if d.followed.at == p.at {
			d.followed = *p
		}
		d.responses++
		d.waited += p.shown - p.at
		if p.at >= l.changedAt {
			l.responses.Add(kit.Millis(p.shown - p.at))
		}
	}
	if s := mine.screen.shots[you]; s.count > l.shots && d.hasServer() {
		l.shots = s.count
		switch {
		case !s.onTarget || !d.settled():
		case s.hit:
			l.misses.Add(0)
		default:
			l.misses.Add(1)
		}
	}
	if packets := mine.out.sent - d.sent; packets >= burstSize {
		d.lastBurst, d.burstAt = packets, f.Wall
	}
	d.burst, d.sent = max(d.burst, mine.out.sent-d.sent), mine.out.sent
	d.deepestReplay = max(d.deepestReplay, mine.peer.replay.steps, d.players[them].peer.replay.steps)
	d.readSpeeds(f.Wall)
	d.round.follow(mine.screen.hits, d.pilot.manual, f.Wall)
}

// readSpeeds takes long readings, because lockstep plays in fits and starts. The first is shorter.
func (d *duel) readSpeeds(now time.Duration) {
	l, span := &d.lately, 2*time.Second
	if !l.hasSpeeds {
		span = time.Second
	}
	if l.readAt >= l.since && now-l.readAt < span {
		return
	}
	for who := range d.players {
		played := d.players[who].peer.played
		if l.hasSpeeds = l.readAt >= l.since; l.hasSpeeds {
			l.speeds[who] = float64(played-l.played[who]) / float64(now-l.readAt)
		}
		l.played[who] = played
	}
	l.readAt = now
}

func (d *duel) noteCorrection(px float64) {
	d.snapback = max(d.snapback, px)
	if px > noticeable && d.settled() {
		d.lately.snapback.note(px, d.wall)
	}
}

func (d *duel) noteCovered(at time.Duration) {
	d.covered++
	d.coveredAt = at
}

// noteInterpolation measures your picture of the other player, in a frame that took some time.
func (d *duel) noteInterpolation(teleport float64, took time.Duration) {
	mine, seconds := &d.players[you].client, took.Seconds()
	d.behind += float64(kit.Millis(d.wall-mine.saw) * seconds)
	if mine.starved {
		d.starved += float64(seconds)
	}
	if d.settled() {
		d.lately.teleport.note(teleport, d.wall)
	}
}

// comparePeers compares the checksums of the steps that both peers have confirmed.
func (d *duel) comparePeers() {
	mine, theirs := &d.players[you].peer, &d.players[them].peer
	for ; d.compared < min(mine.confirmed, theirs.confirmed); d.compared++ {
		if slot := d.compared % sumsKept; mine.sums[slot] != theirs.sums[slot] {
			if d.desynced == 0 {
				d.partedAt = d.wall
			}
			d.desynced++
		}
	}
}

// response returns the mean ms from a press to your picture or, if no press has shown yet,
// how long the first has waited.
func (d *duel) response() float64 {
	if d.responses == 0 && d.press.made {
		return kit.Millis(max(d.wall-d.press.at, 0))
	}
	return kit.Ratio(kit.Millis(d.waited), float64(d.responses))
}

func (d *duel) Totals() map[string]float64 {
	mine, seconds := &d.players[you], d.wall.Seconds()
	totals := map[string]float64{
		"response": d.response(), "snapback": d.snapback, "burst": float64(d.burst),
		"shots": float64(mine.screen.shots[you].count), "hits": float64(mine.screen.hits[you]),
	}
	for who, name := range [...]string{"pace", "theirPace"} {
		totals[name] = d.pace(who)
	}
	if d.hasServer() {
		totals["behind"], totals["starved"] = kit.Ratio(d.behind, seconds), kit.Ratio(d.starved, seconds)
		totals["covered"] = float64(d.covered)
	} else {
		totals["rollback"], totals["desynced"] = float64(d.deepestReplay), float64(d.desynced)
	}
	return totals
}

// pace returns the share of a player's steps that were played. A server plays a step for a
// part of its length if it is overloaded, and none is due there before it could have arrived.
func (d *duel) pace(who int) float64 {
	if !d.hasServer() {
		return kit.Ratio(float64(d.players[who].peer.steps), float64(d.theirSteps))
	}
	due := d.server.lastTick - d.network.delay - theirStep/2
	return kit.Ratio(float64(d.server.played[who]), float64(max(due, 0)))
}
