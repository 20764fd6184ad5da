package play

import (
	"time"

	"ticklab/sim"
)

// On the real clock, a loop that sleeps takes its frames from a real timer, such
// as setTimeout, and not from the display.

// feed gives the display's frame to the lanes that follow the display. A single
// frame taken while paused stands in for the timer too.
func (p *Player) feed() {
	for i := range p.run.Lanes() {
		if wake, sleeps := p.run.Wake(i); !sleeps || p.mode == stepping && wake <= p.now {
			p.run.FeedLane(i, p.now)
		}
	}
}

// Alarm returns the caller's time at which [Player.Ring] is next wanted, if it is.
func (p *Player) Alarm() (host time.Duration, wanted bool) {
	if !p.live() || p.mode != playing || !p.caller.running || p.progress != level {
		return 0, false
	}
	for i := range p.run.Lanes() {
		wake, sleeps := p.run.Wake(i)
		at := p.caller.last + wake - p.now
		if sleeps && (!wanted || at < host) {
			host, wanted = at, true
		}
	}
	return host, wanted
}

// Ring wakes the sleeping lanes that are due at the caller's time. Like
// [Player.Frame], it returns the real work to do.
func (p *Player) Ring(host time.Duration) (work time.Duration) {
	if _, wanted := p.Alarm(); !wanted || host-p.caller.last > longestGap {
		return 0
	}
	now := p.now + host.Round(grain) - p.caller.last
	for i := range p.run.Lanes() {
		if wake, sleeps := p.run.Wake(i); sleeps && wake <= now {
			p.run.FeedLane(i, now)
		}
	}
	p.advance(sim.MaxWall)
	return p.limit(p.run.TakeWork())
}
