package duel

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
)

const (
	// A server keeps two seconds of snapshots at its highest rate. That covers the longest
	// way to a client, with the longest jitter and buffer.
	shortestTick  = time.Second / 128
	snapshotsKept = 256

	// longestLateTick is Quake's clamp on the game time of one tick.
	longestLateTick = 100 * time.Millisecond
	// longestRewind is how far back a shot may be judged, as in Valve's Source engine.
	longestRewind = time.Second
)

// snapshot is the server's world at the end of a tick.
type snapshot struct {
	world
	at time.Duration
}

// server has the one true world. It moves a player only by that player's inputs, each for as
// long as its step lasted. So a client that runs the same inputs gets the same result.
type server struct {
	screen    screen // its world, and when each shot was judged
	snapshots [snapshotsKept]snapshot
	ticks     int64
	lastTick  time.Duration
	obeyed    [2]int64 // how many of each player's inputs it has run
	played    [2]time.Duration
	down      [2]wire // to each player. Packet n is snapshot n
}

func (s *server) snapshot(n int64) *snapshot { return &s.snapshots[n%snapshotsKept] }

func (s *server) oldest() int64 { return max(s.ticks-snapshotsKept, 0) }

// tick runs the inputs that have arrived, judges their shots, and tells both players.
func (s *server) tick(c *config, players *[2]machine, now time.Duration) {
	w, before := &s.screen.world, s.obeyed
	s.lastTick = now
	for who := range players {
		s.obey(&players[who], c.tempo(), now)
	}
	latest := s.snapshot(s.ticks)
	*latest = snapshot{*w, now} // a shot may be judged as late as this
	s.ticks++
	for who := range players {
		m, press := &players[who], false
		for n := before[who]; n < s.obeyed[who]; n++ {
			press = press || m.input(n).press
			if m.input(n).fire {
				s.judge(c, m, n, now)
			}
		}
		s.down[who].send(c.network, now, s.obeyed[who], press)
	}
	latest.world = *w
}

func (s *server) obey(m *machine, tempo float64, now time.Duration) {
	newest, ok := m.out.receive(now)
	if !ok {
		return
	}
	for obeyed := &s.obeyed[m.who]; *obeyed < m.out.at(newest).inputs; *obeyed++ {
		in := m.input(*obeyed)
		dt := time.Duration(float64(in.dt) * tempo)
		s.screen.bodies[m.who].move(*in, dt.Seconds())
		s.played[m.who] += dt
	}
}

// judge settles the shot in a player's input n. Lag compensation is the choice of the moment.
func (s *server) judge(c *config, m *machine, n int64, now time.Duration) {
	in := *m.input(n)
	moment := m.out.firstWith(n).Arrives
	if c.compensate {
		moment = max(in.saw, moment-longestRewind)
	}
	s.screen.shoot(m.who, in, s.placeAt(opponent(m.who), moment))
	s.screen.heardAt[m.who] = now
}

// placeAt returns where a player was at a past moment.
func (s *server) placeAt(who int, moment time.Duration) kit.Vector {
	n := s.ticks - 1
	for n > s.oldest() && s.snapshot(n).at > moment {
		n--
	}
	return between(s.snapshot(n), s.snapshot(min(n+1, s.ticks-1)), who, moment).at
}

// between blends a player from one snapshot toward a later one, and never beyond either.
func between(from, to *snapshot, who int, moment time.Duration) body {
	part := min(max(kit.Ratio(float64(moment-from.at), float64(to.at-from.at)), 0), 1)
	b := to.bodies[who]
	start := from.bodies[who].at
	b.at = start.Plus(part, b.at.Plus(-1, start))
	return b
}
