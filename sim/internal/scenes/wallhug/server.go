package wallhug

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
)

// command is what a client sends in each of its frames.
type command struct {
	sent time.Duration // wall time
	dt   time.Duration
	wish kit.Vector
}

// snapshot is what a server sends back.
type snapshot struct {
	runner
	sent   time.Duration // wall time
	obeyed int64         // the count of commands that it reflects
}

// inFlight holds the packets of the longest lag at the highest frame rate. As on a
// real network, any more are lost.
const inFlight = 1024

// server is a loop of its own on another machine, and the wire to it. It runs on
// wall time, whatever the client's loop does.
type server struct {
	world
	dedicated bool          // it has a tick; otherwise it runs each command as it comes
	ticrate   time.Duration // the least time between ticks
	work      time.Duration // that a tick takes
	lag       time.Duration // there and back

	lastTick time.Duration
	ticks    int64
	wish     kit.Vector // of the newest command to arrive

	commands          [inFlight]command
	sent, obeyed      int64
	snapshots         [inFlight]snapshot
	replied, received int64
}

// period is the time between ticks: a server that is late runs flat out.
func (s *server) period() time.Duration { return max(s.ticrate, s.work) }

// longestTick is Quake's clamp on the game time of one tick.
const longestTick = 100 * time.Millisecond

// tempo returns the game seconds that the server plays in a wall second.
func (s *server) tempo() float64 {
	if !s.dedicated || s.period() <= longestTick {
		return 1
	}
	return float64(longestTick) / float64(s.period())
}

func (s *server) send(c command) {
	s.commands[s.sent%inFlight] = c
	s.sent++
	s.obeyed = max(s.obeyed, s.sent-inFlight)
}

// take returns the next command, if it has arrived by a wall time.
func (s *server) take(by time.Duration) (command, bool) {
	c := s.commands[s.obeyed%inFlight]
	if s.obeyed == s.sent || c.sent+s.lag/2 > by {
		return command{}, false
	}
	s.obeyed++
	return c, true
}

func (s *server) reply(at time.Duration) {
	s.snapshots[s.replied%inFlight] = snapshot{s.runner, at, s.obeyed}
	s.replied++
	s.received = max(s.received, s.replied-inFlight)
	s.ticks++
}

// run brings the server up to a wall time.
func (s *server) run(wall time.Duration) {
	if !s.dedicated {
		for c, ok := s.take(wall); ok; c, ok = s.take(wall) {
			s.obey(c)
			s.moved(c.dt)
			s.reply(c.sent + s.lag/2)
		}
		return
	}
	// Nobody would see the ticks of a very long stall.
	s.lastTick = max(s.lastTick, wall-inFlight*s.period())
	for s.lastTick+s.period() <= wall {
		s.lastTick += s.period()
		// Of the commands since the last tick, only the newest counts.
		for c, ok := s.take(s.lastTick); ok; c, ok = s.take(s.lastTick) {
			s.wish = c.wish
		}
		dt := min(s.period(), longestTick)
		s.move(s.wish, dt)
		s.moved(dt)
		s.reply(s.lastTick)
	}
}

// receive returns the newest of the snapshots that have reached the client since
// the last call, if any has.
func (s *server) receive(wall time.Duration) (newest snapshot, ok bool) {
	for ; s.received < s.replied && s.snapshots[s.received%inFlight].sent+s.lag/2 <= wall; s.received++ {
		newest, ok = s.snapshots[s.received%inFlight], true
	}
	return newest, ok
}

// predict replays the commands that a snapshot does not reflect yet.
func (s *server) predict(from snapshot) runner {
	for n := max(from.obeyed, s.sent-inFlight); n < s.sent; n++ {
		from.obey(s.commands[n%inFlight])
	}
	return from.runner
}
