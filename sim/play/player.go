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

// Player owns the run on screen. It is not safe for concurrent use.
type Player struct {
	run     *sim.Run
	record  *sim.Record // what is being played, if the source is a recording
	stage   stage
	opening sim.Moment // the step that the link pointed at, if any

	source    source
	mode      mode
	progress  progress
	target    sim.Moment // of seeking
	turnsLeft int        // callbacks that seeking may take before it parks; see unaskedTurns
	encore    bool       // settings changed too near the end to be seen, so it plays once more

	now      time.Duration // the run's wall time
	furthest time.Duration // that it has been
	caller   stopwatch

	load       clock.Load    // the part of the real load that all lanes share
	spent      time.Duration // real work since the last frame began
	clearAgain bool          // see clearLoad

	// The wall times until which [Flags] report these limits.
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
	*p = Player{}
	p.restart(e)
	p.begin(opening)
}

// OpenRecord plays a recording: a run that somebody shared, or captured frames. It
// never uses real CPU, and stops at its end.
func (p *Player) OpenRecord(rec sim.Record) error {
	if _, err := sim.NewRecorded(rec); err != nil {
		return err
	}
	shown, opening := takeOpening(rec.Start)
	*p = Player{source: recording, record: new(rec.ShownAs(shown))}
	p.restart(shown)
	p.begin(opening)
	return nil
}

// begin makes a run that has just been opened wait, if it should.
func (p *Player) begin(opening sim.Moment) {
	if !p.stage.autoplay {
		p.Do(Pause)
	}
	p.Do(Ask)
	p.openAt(opening)
	p.turnsLeft = unaskedTurns
}

// openAt goes to the step that a link points at. Real frames cannot be skipped, so on
// the real clock it must have happened already.
func (p *Player) openAt(m sim.Moment) {
	if m.Step == 0 || p.source == realClock && m.Step > p.run.Place(m.Lane).AllSteps {
		return
	}
	p.Seek(m)
	p.opening = m
}

// Change applies the reader's own change of settings, restarting only if it must.
// A recording keeps its frames, and its recorded changes to other settings. A staged
// run with no time left in which to show the change starts again.
func (p *Player) Change(e link.Experiment) {
	old, run, was := p.Experiment(), p.run, p.standing()
	_, opening := takeOpening(e)
	p.change(e)
	if !old.ShownAs(p.Experiment()).Same(p.Experiment()) && opening.Step == 0 {
		p.showChange(was, p.run != run)
	}
}

func (p *Player) change(e link.Experiment) {
	e, opening := takeOpening(e)
	old := p.Experiment()
	onlyShown := old.ShownAs(e).Same(e)
	switch {
	case e.Same(old):
	case p.source == recording && !onlyShown:
		p.editRecord(old, e)
	case p.bringsRealLoad(old, e):
		p.reopen(e)
	default:
		p.apply(e, onlyShown)
	}
	p.openAt(opening)
	if p.mode == asking && !p.usesCPU() {
		p.Do(Play) // there is nothing left to ask about
	}
}

// editRecord makes a change throughout the recording, and comes back to the same moment.
// So what is on screen is what a link to the edited recording shows.
func (p *Player) editRecord(old, e link.Experiment) {
	now := p.now
	p.record = new(p.record.Edited(old, e))
	p.restart(e)
	if e.Continues(old) {
		p.turnsLeft = askedTurns
		p.goTo(sim.Moment{Wall: now})
	}
}

// bringsRealLoad reports whether a change could make real the load that was only
// modelled, or bring a new scene's own.
func (p *Player) bringsRealLoad(old, e link.Experiment) bool {
	if p.source == recording || !e.Real() {
		return false
	}
	newScene := e.Scene().Name != old.Scene().Name
	return p.source == modelled || newScene && e.Scene().Idle != nil
}

// reopen is [Player.Open], but keeps the reader's choice of playing or pausing.
func (p *Player) reopen(e link.Experiment) {
	wasPlaying := p.mode == playing
	p.Open(e)
	if wasPlaying {
		p.Do(Play)
	} else {
		p.Do(Pause)
	}
	p.Do(Ask)
}

// apply changes the run as it goes, or starts it again if it cannot be changed so.
func (p *Player) apply(e link.Experiment, onlyShown bool) {
	if p.source == recording {
		p.record = new(p.record.ShownAs(e))
	}
	newLane := len(e.Lanes()) > p.run.Lanes()
	agreed := p.usesCPU()
	continued := p.run.Change(e)
	if !continued {
		p.restart(e)
		if newLane && !agreed {
			p.Do(Ask) // a new lane may bring a scene's load with it
		}
		return
	}
	p.stage = stageOf(e)
	p.load.Configure(e.Values(link.All))
	if !onlyShown {
		p.furthest = p.now // the run has forgotten what came after
		p.clearAgain = false
	}
}

// restart begins a new run of an experiment, or of the recording if there is one.
func (p *Player) restart(e link.Experiment) {
	*p = Player{source: p.source, record: p.record, mode: p.mode.after(stepOver), turnsLeft: max(p.turnsLeft, unaskedTurns)}
	switch {
	case p.source == recording:
		e = p.record.Start
		p.run, _ = sim.NewRecorded(*p.record) // OpenRecord has checked it
	case e.Real():
		p.source = realClock
		p.run = sim.NewFed(e)
	default:
		p.source = modelled
		p.run = sim.New(e)
	}
	p.run.KeepPast()
	p.load.Configure(e.Values(link.All))
	p.stage = stageOf(e)
	p.now = halfStep(e)
	p.furthest = p.now
	if p.source != realClock && p.stage.start != (sim.Moment{}) {
		p.goTo(p.within(p.stage.start))
	}
}

// halfStep is where the clock starts. Real timestamps wobble by a fraction of a
// millisecond; on a step boundary that makes a fixed loop take 0 or 2 steps in up
// to a quarter of its frames, and makes a modelled display judder in playback.
func halfStep(e link.Experiment) time.Duration {
	rate := setting.Values{}.Float(loop.Rate)
	for _, lane := range e.Lanes() {
		if e.Real() && e.Loop(lane).Rule == loop.Accumulated {
			rate = e.Values(lane).Float(loop.Rate)
			break
		}
	}
	return time.Duration(float64(time.Second) / rate / 2).Round(grain)
}

// TakesInput reports whether [Player.Input] has any effect. It has none on a recording
// with events of its own, which it would displace.
func (p *Player) TakesInput() bool { return p.source != recording || len(p.record.Events) == 0 }

// Input passes a player's action to every lane.
func (p *Player) Input(in scene.Input) {
	if !p.TakesInput() {
		return
	}
	// A thousandth of the picture is finer than a finger, and packs small.
	round := func(x float64) float64 { return math.Round(min(max(x, 0), 1)*1000) / 1000 }
	in.At = p.now
	in.X, in.Y = round(in.X), round(in.Y)
	p.run.Input(in)
	p.furthest = p.now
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
	if p.source == recording {
		return *p.record, nil
	}
	return p.run.Record()
}
