package duel

import (
	"math"
	"time"
)

// client is what a machine knows of its server.
type client struct {
	confirmed int64 // how many of its inputs the server has run
	told      body  // its own player, in the newest snapshot
	predicted body  // and after the unconfirmed inputs too

	// The other player is drawn on the way from one snapshot to a later one.
	from    snapshot
	ahead   int64         // the snapshots from this number on are later than from
	saw     time.Duration // the server's time that is drawn
	starved bool          // there was no later snapshot
}

// hear takes the newest snapshot, if one has come. It returns the px by which that
// corrected the machine's own player.
func (m *machine) hear(c *config, s *server, now time.Duration) (correction float64) {
	down := &s.down[m.who]
	n, ok := down.receive(now)
	if !ok || n < s.oldest() {
		return 0
	}
	cl, news := &m.client, s.snapshot(n)
	moved := news.bodies[m.who].at != cl.told.at
	cl.confirmed, cl.told = down.at(n).inputs, news.bodies[m.who]
	m.screen.learn(&news.world, now)

	// Reconciliation: start from the server's word, and run again what it has not yet heard.
	cl.predicted = cl.told
	for i := cl.confirmed; i < m.made; i++ {
		cl.predicted.move(*m.input(i), m.input(i).dt.Seconds())
	}

	switch {
	case c.technique == wait:
		m.screen.place(m.who, cl.told)
	case c.technique == reconcile:
		return m.screen.correct(m.who, cl.predicted, now)
	case moved:
		// Prediction alone believes each new position, although it is a round trip old.
		return m.screen.correct(m.who, cl.told, now)
	}
	return 0
}

// interpolate draws the other player as the server had it a buffer's length before the
// snapshots that are arriving now. If the player jumps further than anyone runs in the
// time that the frame took, it returns by how many px.
func (m *machine) interpolate(c *config, s *server, now, took time.Duration) (teleport float64) {
	cl, down, other := &m.client, &s.down[m.who], opponent(m.who)
	moment := now
	if c.buffer > 0 {
		moment -= c.network.delay + c.buffer
	}
	to := &cl.from
	for n := down.read - 1; n >= max(cl.ahead, s.oldest()); n-- {
		if !down.at(n).arrived(now) {
			continue
		}
		if s.snapshot(n).at <= moment {
			cl.from, cl.ahead = *s.snapshot(n), n+1
			break
		}
		to = s.snapshot(n)
	}
	wasStarved := cl.starved
	cl.starved = to == &cl.from && moment > to.at
	cl.saw = min(moment, to.at)

	drawn := between(&cl.from, to, other, moment)
	j := jolt{m.screen.bodies[other].at, drawn.at, now}
	m.screen.place(other, drawn)
	moved := math.Abs(j.to.X - j.from.X)
	if moved <= float64(runSpeed*took.Seconds())+noticeable {
		return 0
	}
	// Uneven snapshots make a small hurry, which nobody would call a jump. A burst makes a large one.
	if !wasStarved && moved <= float64(3*runSpeed*took.Seconds())+noticeable {
		return 0
	}
	m.screen.mark(other, j)
	return moved
}

// queueFull reports whether the client has as many unconfirmed inputs as it can keep.
func (m *machine) queueFull() bool { return m.made-m.client.confirmed >= queueLength }

// command is one step of a client: it sends an input, and may show its result at once.
func (m *machine) command(c *config, in input, dt, now time.Duration) {
	s := &m.screen
	s.was[m.who] = s.bodies[m.who].at
	if m.queueFull() {
		m.out.send(c.network, now, m.made, false)
		return
	}
	in.dt, in.saw = dt, m.client.saw
	press := m.add(in)
	m.out.send(c.network, now, m.made, press)
	m.client.predicted.move(in, dt.Seconds())
	if c.technique == wait {
		return
	}
	s.bodies[m.who].move(in, dt.Seconds())
	if in.fire {
		s.flash, s.flashAt = shot{from: s.bodies[m.who].at, aim: in.aim}, now
	}
}
