// Package play plays a run under a real frame callback, such as a browser's
// requestAnimationFrame. It decides everything about pausing, pacing and real
// load, but takes the time as an argument and leaves the burning of CPU to its
// caller, so it runs and tests anywhere.
package play

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
)

const (
	// MaxWork is the most real work that is injected into one frame, so that the
	// page always answers a key or a click.
	MaxWork = 250 * time.Millisecond
	// SpikeLength is the work of one [Spike].
	SpikeLength = 200 * time.Millisecond

	// frameEffort bounds one lane's simulating in one callback: a few milliseconds.
	frameEffort = 500_000
	// longestGap is more than injected work can explain. A longer one is a sleeping
	// laptop or a debugger, and counts as a pause.
	longestGap = 2 * time.Second
	// noticeTime is how long a limit is still reported after it last held.
	noticeTime = time.Second
)

// Player owns the run on screen. It is not safe for concurrent use.
type Player struct {
	run  *sim.Run
	real bool
	load clock.Load // the part of the real load that all lanes share

	paused   bool
	asking   bool // paused until the reader agrees to real load
	stepping bool // paused, but one frame is wanted

	now      time.Duration // the run's wall time
	host     time.Duration // the caller's time at the last callback
	anchored bool          // host is recent enough to measure from
	behind   bool          // the last callback left steps undone

	spent                    time.Duration // real work since the last frame began
	limitedUntil, heavyUntil time.Duration
}

// New opens an experiment. It plays at once, unless that would use real CPU.
func New(e link.Experiment) *Player {
	p := &Player{}
	p.Open(e)
	return p
}

// Open starts an experiment that came from elsewhere, such as a link. If it
// carries real load, it waits for [Play].
func (p *Player) Open(e link.Experiment) {
	p.restart(e)
	p.asking = usesCPU(e)
	p.paused = p.asking
}

// Change applies the reader's own change of settings, restarting only if it must.
func (p *Player) Change(e link.Experiment) {
	switch {
	case e.Real() && (!p.real || e.Scene().Name != p.Experiment().Scene().Name && e.Scene().Idle != nil):
		// Load that was only modelled, or that a new scene brings, is about to be real.
		paused := p.paused
		p.Open(e)
		p.paused = p.paused || paused
	case p.run.Change(e):
		p.load.Configure(e.Values(link.All))
	default:
		p.restart(e)
	}
	if p.asking && !usesCPU(e) {
		p.Do(Play)
	}
}

func (p *Player) restart(e link.Experiment) {
	*p = Player{real: e.Real(), paused: p.paused, asking: p.asking}
	p.load.Configure(e.Values(link.All))
	if p.real {
		p.run = sim.NewFed(e)
	} else {
		p.run = sim.New(e)
	}
	p.now = halfStep(e)
}

// halfStep is where the clock starts. Real timestamps wobble by a fraction of a
// millisecond; on a step boundary that makes a fixed loop take 0 or 2 steps in up
// to a quarter of its frames, and makes a modelled display judder in playback.
func halfStep(e link.Experiment) time.Duration {
	rate := link.Default().Values(link.All).Float(loop.Rate)
	for _, lane := range e.Lanes() {
		if kind := e.Loop(lane); e.Real() && kind.Reads(loop.Draw) {
			rate = e.Values(lane).Float(e.Setting(lane, loop.Rate.Name))
			break
		}
	}
	return time.Duration(float64(time.Second) / rate / 2)
}

// Running reports whether the player wants [Player.Frame] to be called.
func (p *Player) Running() bool { return !p.paused || p.stepping }

// Rest says that callbacks are about to stop for a while, as in a hidden tab. The
// time until the next one will not count.
func (p *Player) Rest() { p.anchored = false }

// Frame plays up to the caller's timestamp. It returns the real work that the
// caller must now do, which is never more than [MaxWork].
func (p *Player) Frame(host time.Duration) (work time.Duration) {
	if !p.Running() {
		return 0
	}
	elapsed := host - p.host
	measured := p.anchored && elapsed >= 0 && elapsed <= longestGap
	p.host, p.anchored, p.spent = host, true, 0

	switch {
	case p.behind:
		// The clock stands still until the steps have caught up with it.
	case p.stepping && !p.real:
		if at, ok := p.run.NextFrame(); ok {
			p.now = max(p.now, at)
		}
	case !measured:
		// There is no frame yet, only a mark to measure the next one from. It does
		// the steady work, or that next frame would be too short.
		return p.limit(p.Experiment().Values(link.All).Duration(clock.FrameLoad))
	case p.real:
		p.now += elapsed
		p.feed()
		work = p.load.Frame(p.now)
	default:
		p.now += elapsed
	}

	to := p.now
	if p.real {
		to = sim.MaxWall // a timer's frame may be later than the display's
	}
	if p.behind = !p.run.Advance(to, frameEffort); p.behind {
		p.heavyUntil = p.now + noticeTime
	} else if p.stepping {
		p.stepping = false
		p.Rest()
	}
	return p.limit(work + p.run.TakeWork())
}

// limit turns the work that a frame calls for into the work that is really done.
func (p *Player) limit(work time.Duration) time.Duration {
	if !p.real {
		return 0
	}
	if left := MaxWork - p.spent; work > left {
		work, p.limitedUntil = left, p.now+noticeTime
	}
	p.spent += work
	return work
}

// Input passes a player's action to every lane.
func (p *Player) Input(in scene.Input) {
	in.At = p.now
	p.run.Input(in)
}

// Draw replaces the list with the picture of each lane, at a size in CSS pixels.
func (p *Player) Draw(list *display.List, width, height float64) { p.run.Draw(list, width, height) }

// Experiment returns the settings as they are now.
func (p *Player) Experiment() link.Experiment { return p.run.Experiment() }

// Report returns the totals of the run on screen.
func (p *Player) Report() sim.Report { return p.run.Report() }
