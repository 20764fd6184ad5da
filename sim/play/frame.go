package play

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/link"
)

const (
	// frameEffort bounds one lane's simulating in one callback: a few milliseconds.
	frameEffort = 500_000
	// noticeTime is how long a limit is still reported after it last held.
	noticeTime = time.Second
)

// Running reports whether the player wants [Player.Frame] to be called.
func (p *Player) Running() bool {
	return p.progress == seeking || p.progress != parked && (p.mode == playing || p.mode == stepping)
}

// Rest says that callbacks are about to stop for a while, as in a hidden tab. The
// time until the next one will not count.
func (p *Player) Rest() { p.caller.stop() }

// live reports whether the next frame is the caller's own, and not one that is
// modelled or was played before.
func (p *Player) live() bool { return p.source == realClock && p.now >= p.furthest }

// Frame plays up to the caller's timestamp. It returns the real work that the
// caller must now do, which is never more than [MaxWork].
func (p *Player) Frame(host time.Duration) (work time.Duration) {
	if !p.Running() {
		return 0
	}
	elapsed, measured := p.caller.lap(host)
	p.spent = 0

	switch {
	case p.progress == seeking:
		p.seekOn()
		return 0
	case p.live():
		work = p.liveFrame(elapsed, measured)
	default:
		p.playBack(elapsed)
	}
	p.furthest = max(p.furthest, p.now)
	if p.ended() && p.progress == level {
		p.finish()
	}
	return work
}

// liveFrame plays one of the caller's frames.
func (p *Player) liveFrame(elapsed time.Duration, measured bool) (work time.Duration) {
	if p.clearAgain {
		p.clearLoad()
	}
	switch {
	case p.progress == behind:
		// The clock stands still until the steps have caught up with it.
	case !measured:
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

// playBack moves on through frames that are modelled, recorded or were played before.
func (p *Player) playBack(elapsed time.Duration) {
	switch {
	case p.progress == behind:
		// The clock waits here too.
	case p.mode == stepping:
		if at, ok := p.run.NextFrame(); ok {
			p.now = max(p.now, at)
		}
	default:
		p.now += time.Duration(float64(elapsed) * p.stage.speed)
	}
	if end := p.end(); end > 0 {
		p.now = min(p.now, end)
	}
	if p.source == realClock {
		p.now = min(p.now, p.furthest)
	}
	p.advance(p.now)
	p.skipWork()
}

// skipWork follows a move through frames whose work is modelled, or was done before.
// None of it is really done, but the load for new frames may have changed on the way.
func (p *Player) skipWork() {
	p.run.TakeWork()
	if p.source == realClock {
		p.load.Configure(p.Experiment().Values(link.All))
	}
}

// advance plays the run's frames up to a time, as far as one callback's effort goes.
func (p *Player) advance(to time.Duration) {
	arrived := p.run.Advance(to, frameEffort)
	if !arrived {
		p.progress = behind
		p.heavyUntil = p.now + noticeTime
		return
	}
	p.progress = level
	if p.mode == stepping {
		p.mode = p.mode.after(stepOver)
		p.Rest()
	}
}
