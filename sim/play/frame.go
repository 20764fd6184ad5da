package play

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/link"
)

const (
	// frameEffort is the most that one lane simulates in one callback, in the run's units of
	// effort. It takes a few milliseconds. Without it, a heavy scene would freeze the page.
	frameEffort = 500_000
	// noticeTime is how long the player goes on saying that it hit a limit. A notice that
	// came and went with each frame could not be read.
	noticeTime = time.Second
)

// Running reports whether the player wants [Player.Frame] to be called.
func (p *Player) Running() bool {
	return p.progress == seeking || p.progress != parked && (p.mode == playing || p.mode == stepping)
}

// Rest says that callbacks are about to stop for a while, as in a hidden tab. The time
// until the next one is left out, or it would be played as one very long frame.
func (p *Player) Rest() { p.caller.stop() }

// live reports whether the next frame takes its length from the caller's timestamps. It
// does not on the model clock or a recording, nor while a rewound run plays its past again.
func (p *Player) live() bool { return p.source == realClock && p.now >= p.furthest }

// Frame plays up to the caller's timestamp. It returns how long the caller must now keep
// the processor busy, so that the run's load really slows the next frame. That is never
// more than [MaxWork].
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

// liveFrame plays a frame that is as long as the time since the caller's last callback.
// measured is false at the first callback after a rest, which has none before it.
func (p *Player) liveFrame(elapsed time.Duration, measured bool) (work time.Duration) {
	if p.clearAgain {
		p.clearLoad()
	}
	switch {
	case p.progress == behind:
		// The last frame still has steps to take. If time went on meanwhile, the run would
		// fall further behind with each callback.
	case !measured:
		// A frame is the time between two callbacks, so the first one plays nothing. It
		// must still keep the processor busy for the frame load, or the first frame would
		// be shorter than the load allows.
		return p.limit(p.Experiment().Values(link.All).Duration(clock.FrameLoad))
	default:
		p.now += elapsed
		p.feed()
		work = p.load.Frame(p.now)
	}
	// Play every frame that has been fed. A lane on a timer may have one that is later than
	// p.now, and stopping at p.now would hold it back for a callback.
	p.advance(sim.MaxWall)
	return p.limit(work + p.run.TakeWork())
}

// playBack moves on through frames that are modelled, recorded or were played before.
func (p *Player) playBack(elapsed time.Duration) {
	switch {
	case p.progress == behind:
		// As in liveFrame, time waits until the last frame has taken all of its steps.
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

// skipWork discards the load of frames that were modelled or played again. Their lengths
// already include it, so keeping the processor busy would only stall the page. Those frames
// may have changed the load's settings, so the load of the live frames to come is read again.
func (p *Player) skipWork() {
	p.run.TakeWork()
	if p.source == realClock {
		p.load.Configure(p.Experiment().Values(link.All))
	}
}

// advance plays the run's frames up to a time. If that takes more than [frameEffort], it
// stops early and leaves the rest for the next callback.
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
