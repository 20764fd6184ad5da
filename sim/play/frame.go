package play

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/link"
)

const (
	// MaxWork is the most real work that is injected into one frame, so that the
	// page always answers a key or a click.
	MaxWork = 250 * time.Millisecond

	// frameEffort bounds one lane's simulating in one callback: a few milliseconds.
	frameEffort = 500_000
	// longestGap is more than injected work can explain. A longer one is a sleeping
	// laptop or a debugger, and counts as a pause.
	longestGap = 2 * time.Second
	// noticeTime is how long a limit is still reported after it last held.
	noticeTime = time.Second
)

// Running reports whether the player wants [Player.Frame] to be called.
func (p *Player) Running() bool { return !p.paused || p.stepping || p.seeking != nil }

// Rest says that callbacks are about to stop for a while, as in a hidden tab. The
// time until the next one will not count.
func (p *Player) Rest() { p.anchored = false }

// live reports whether the next frame is the caller's own, and not one that is
// modelled or was played before.
func (p *Player) live() bool { return p.real && p.now >= p.edge }

// Frame plays up to the caller's timestamp. It returns the real work that the
// caller must now do, which is never more than [MaxWork].
func (p *Player) Frame(host time.Duration) (work time.Duration) {
	if !p.Running() {
		return 0
	}
	host = host.Round(grain)
	elapsed := host - p.host
	if !p.anchored || elapsed < 0 || elapsed > longestGap {
		elapsed = -1
	}
	p.host, p.anchored, p.spent = host, true, 0

	switch {
	case p.seeking != nil:
		p.goTo(*p.seeking)
		return 0
	case p.live():
		if p.clearing {
			p.clearLoad()
		}
		work = p.liveFrame(elapsed)
	default:
		p.playBack(elapsed)
	}
	p.edge = max(p.edge, p.now)
	if p.ended() && !p.behind {
		p.finish()
	}
	return work
}

// liveFrame plays one of the caller's frames. elapsed is negative if there was no
// frame before it to measure from.
func (p *Player) liveFrame(elapsed time.Duration) (work time.Duration) {
	switch {
	case p.behind:
		// The clock stands still until the steps have caught up with it.
	case elapsed < 0:
		// There is no frame yet, only a mark to measure the next one from. It does
		// the steady work, or that next frame would be too short.
		return p.limit(p.Experiment().Values(link.All).Duration(clock.FrameLoad))
	default:
		p.now += elapsed
		p.feed()
		work = p.load.Frame(p.now)
	}
	p.advance(sim.MaxWall) // a timer's frame may be later than the display's
	return p.limit(work + p.run.TakeWork())
}

func (p *Player) playBack(elapsed time.Duration) {
	switch {
	case p.behind:
	case p.stepping:
		if at, ok := p.run.NextFrame(); ok {
			p.now = max(p.now, at)
		}
	case elapsed > 0:
		p.now += time.Duration(float64(elapsed) * p.speed)
	}
	if end := p.end(); end > 0 {
		p.now = min(p.now, end)
	}
	if p.real {
		p.now = min(p.now, p.edge)
	}
	p.advance(p.now)
	p.settle()
}

// settle follows a move through frames whose work is modelled, or was done before.
func (p *Player) settle() {
	p.run.TakeWork()
	if p.real {
		p.load.Configure(p.Experiment().Values(link.All))
	}
}

func (p *Player) advance(to time.Duration) {
	if p.behind = !p.run.Advance(to, frameEffort); p.behind {
		p.heavyUntil = p.now + noticeTime
	} else if p.stepping {
		p.stepping = false
		p.Rest()
	}
}

// limit turns the work that a frame calls for into the work that is really done.
func (p *Player) limit(work time.Duration) time.Duration {
	if left := MaxWork - p.spent; work > left {
		work, p.limitedUntil = left, p.now+noticeTime
	}
	p.spent += work
	return work
}
