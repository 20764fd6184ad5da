// Package play plays a run under a real frame callback, such as a browser's
// requestAnimationFrame. It decides everything about pausing, pacing and real
// load, but takes the time as an argument and leaves the burning of CPU to its
// caller, so it runs and tests anywhere.
package play

import (
	"math"
	"time"

	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// grain is the finest time that a browser reports. Rounding to it loses nothing,
// and lets a run's frames be packed small.
const grain = 100 * time.Microsecond

// Player owns the run on screen. It is not safe for concurrent use.
type Player struct {
	run     *sim.Run
	record  *sim.Record // what is being played, if it is a recording
	real    bool        // new frames come from the caller's clock
	load    clock.Load  // the part of the real load that all lanes share
	stage   stage
	opening sim.Moment // the step that the link pointed at, if any
	speed   float64    // of playback

	paused   bool
	asking   bool // paused until the reader agrees to real load
	clearing bool // real load was cleared in the past, and must not be waiting in the present
	stepping bool // paused, but one frame is wanted

	now      time.Duration // the run's wall time
	edge     time.Duration // the furthest that it has been
	seeking  *sim.Moment   // a place that the run has yet to reach
	host     time.Duration // the caller's time at the last callback
	anchored bool          // host is recent enough to measure from
	behind   bool          // the last callback left steps undone

	spent                    time.Duration // real work since the last frame began
	limitedUntil, heavyUntil time.Duration
}

// New returns a player that has opened an experiment.
func New(e link.Experiment) *Player {
	p := &Player{}
	p.Open(e)
	return p
}

// Open starts an experiment that came from elsewhere, such as a link. If it carries
// real load, or says not to play at once, it waits for [Play].
func (p *Player) Open(e link.Experiment) {
	e, opening := takeOpening(e)
	p.record, p.speed = nil, 1
	p.restart(e)
	p.asking = p.usesCPU()
	p.paused = p.asking || !p.stage.autoplay
	p.openAt(opening)
}

// OpenRecord plays a recording: a run that somebody shared, or captured frames. It
// never uses real CPU, and stops at its end.
func (p *Player) OpenRecord(rec sim.Record) error {
	if _, err := sim.NewRecorded(rec); err != nil {
		return err
	}
	shown, opening := takeOpening(rec.Start)
	rec = rec.ShownAs(shown)
	p.record, p.speed = &rec, 1
	p.restart(rec.Start)
	p.asking, p.paused = false, !p.stage.autoplay
	p.openAt(opening)
	return nil
}

// Change applies the reader's own change of settings, restarting only if it must.
// A recording keeps its frames.
func (p *Player) Change(e link.Experiment) {
	old := p.Experiment()
	if e.Same(old) {
		return
	}
	usedCPU := p.usesCPU()
	onlyShown := old.ShownAs(e).Same(e)
	if p.record != nil {
		changed := p.record.With(e)
		if onlyShown {
			changed = p.record.ShownAs(e)
		}
		p.record = &changed
	}
	switch {
	case p.record == nil && e.Real() && (!p.real || e.Scene().Name != old.Scene().Name && e.Scene().Idle != nil):
		// Load that was only modelled, or that a new scene brings, is about to be real.
		paused := p.paused
		p.Open(e)
		p.paused = p.asking || paused
	case p.run.Change(e):
		if p.stage = stageOf(e); !onlyShown {
			p.edge, p.clearing = p.now, false
		}
		p.load.Configure(e.Values(link.All))
	default:
		if p.restart(e); !usedCPU && len(e.Lanes()) > len(old.Lanes()) {
			p.Do(Ask) // a new lane may bring a scene's load with it
		}
	}
	if p.asking && !p.usesCPU() {
		p.Do(Play)
	}
}

func (p *Player) restart(e link.Experiment) {
	*p = Player{record: p.record, speed: p.speed, paused: p.paused, asking: p.asking}
	switch {
	case p.record != nil:
		e = p.record.Start
		p.run, _ = sim.NewRecorded(*p.record) // OpenRecord has checked it
	case e.Real():
		p.run, p.real = sim.NewFed(e), true
	default:
		p.run = sim.New(e)
	}
	p.run.KeepPast()
	p.load.Configure(e.Values(link.All))
	p.stage, p.now = stageOf(e), halfStep(e)
	p.edge = p.now
	if !p.real && p.stage.start != (sim.Moment{}) {
		p.goTo(p.stage.start)
	}
}

// halfStep is where the clock starts. Real timestamps wobble by a fraction of a
// millisecond; on a step boundary that makes a fixed loop take 0 or 2 steps in up
// to a quarter of its frames, and makes a modelled display judder in playback.
func halfStep(e link.Experiment) time.Duration {
	rate := setting.Values{}.Float(loop.Rate)
	for _, lane := range e.Lanes() {
		if kind := e.Loop(lane); e.Real() && kind.Reads(loop.Draw) {
			rate = e.Values(lane).Float(loop.Rate)
			break
		}
	}
	return time.Duration(float64(time.Second) / rate / 2).Round(grain)
}

// Input passes a player's action to every lane.
func (p *Player) Input(in scene.Input) {
	// A thousandth of the picture is finer than a finger, and packs small.
	round := func(x float64) float64 { return math.Round(min(max(x, 0), 1)*1000) / 1000 }
	in.At, in.X, in.Y = p.now, round(in.X), round(in.Y)
	p.run.Input(in)
	p.edge = p.now
}

// Draw replaces the list with the picture of each lane, at a size in CSS pixels.
func (p *Player) Draw(list *display.List, width, height float64) { p.run.Draw(list, width, height) }

// Experiment returns the settings as they are now.
func (p *Player) Experiment() link.Experiment { return p.run.Experiment() }

// Report returns the totals of the run on screen.
func (p *Player) Report() sim.Report { return p.run.Report() }

// Wall returns the wall time on screen.
func (p *Player) Wall() time.Duration { return p.now }

// Run returns the run on screen, to be read but not moved or changed.
func (p *Player) Run() *sim.Run { return p.run }

// Record returns what there is to share: the whole of a recording, or a live run
// up to where it stands.
func (p *Player) Record() (sim.Record, error) {
	if p.record != nil {
		return *p.record, nil
	}
	return p.run.Record()
}
