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
		if wake, sleeps := p.run.Wake(i); !sleeps || p.stepping && wake <= p.now {
			p.run.FeedLane(i, p.now)
		}
	}
}

// Alarm returns the caller's time at which [Player.Ring] is next wanted, if it is.
func (p *Player) Alarm() (host time.Duration, wanted bool) {
	if !p.live() || p.paused || !p.anchored || p.behind {
		return 0, false
	}
	for i := range p.run.Lanes() {
		if wake, sleeps := p.run.Wake(i); sleeps && (!wanted || wake-p.now+p.host < host) {
			host, wanted = wake-p.now+p.host, true
		}
	}
	return host, wanted
}

// Ring wakes the sleeping lanes that are due at the caller's time. Like
// [Player.Frame], it returns the real work to do.
func (p *Player) Ring(host time.Duration) (work time.Duration) {
	if _, wanted := p.Alarm(); !wanted || host-p.host > longestGap {
		return 0
	}
	now := p.now + host.Round(grain) - p.host
	for i := range p.run.Lanes() {
		if wake, sleeps := p.run.Wake(i); sleeps && wake <= now {
			p.run.FeedLane(i, now)
		}
	}
	p.behind = !p.run.Advance(sim.MaxWall, frameEffort)
	return p.limit(p.run.TakeWork())
}
