// Package miss is the inspector's tab that explains one shot that went through the
// wall, and tries the cures on the same run.
//
// What it shows follows from where the run stands: the lane's newest miss under the present
// settings, and while the run is paused, the cures up to there.
package miss

import (
	"slices"

	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture/view"
	"ticklab/sim/play"
	"ticklab/sim/scene"
)

const name, viewName = "Last miss", "miss"

// stand is where the run stands, as far as the tab cares.
type stand struct {
	run          *sim.Run
	lane         string
	frame, step  int64
	paused       bool
	settingsLink string
	changing     bool // a change waits for the lane's next frame, even if only to the same values
}

func (s stand) samePlace(other stand) bool {
	return s.run == other.run && s.lane == other.lane && s.frame == other.frame && s.step == other.step
}

type tab struct {
	page    *page.Page
	canvas  func() html.Element
	subject view.Subject // of a figure
	jobs    job.Runner

	showing    bool
	seen       stand
	catching   bool       // the run is to stop at the next miss
	catchAfter int64      // the step that such a miss must come after
	holding    bool       // it has stopped for one
	picked     scene.Miss // the one to explain, for as long as the run is at pickedAt
	pickedAt   int64      // a step

	miss    scene.Miss // of step 0 if there is none
	earlier bool       // the settings have changed since it
	address string     // of this moment; empty if the run is too long for a link
	study   *study     // nil until it is done
	replay  replay
}

// Add adds the tab to a page, and lets a tap on a miss open it.
func Add(p *page.Page) {
	t := &tab{page: p, jobs: job.Runner{Redraw: p.Redraw}, subject: view.Subject{OnlyCurrent: true}}
	t.canvas = p.AddPlot(false, t.draw)
	p.AddTab(viewName, page.Part{Name: name, View: t.view, Opened: t.open, Closed: t.close, Key: view.MissKey})
	p.Lab().Watch(t.observe)
	p.OnTap = t.tap

	e, m := p.Experiment(), p.Player().Opening()
	shown, _ := e.View()
	if _, possible := p.Player().Run().Misses(m.Lane); possible && m.Step > 0 && shown == link.View.Default && !p.Compact() {
		p.Inspect(viewName, e.Lanes()[m.Lane])
	}
}

func (t *tab) draw(l *display.List, width, height float64) {
	if !t.page.Compact() {
		view.DrawMiss(l, t.miss, t.seen.lane, width, height)
		return
	}
	t.subject.Follow(t.page.Player().Run(), t.page.Player().Wall())
	t.subject.DrawLastMiss(l, width, height)
}

func (t *tab) tap(lane int, tap scene.Input, width, height float64) bool {
	miss, found := t.page.Player().Run().MissAt(lane, tap, width, height)
	if !found || t.page.Compact() {
		return false
	}
	t.page.Inspect(viewName, t.page.Experiment().Lanes()[lane])
	t.explain(miss)
	t.page.Reveal(whyID)
	return true
}

func (t *tab) open() {
	t.showing = true
	t.observe()
}

func (t *tab) close() {
	t.forgetStudy()
	t.showing, t.seen, t.picked, t.miss = false, stand{}, scene.Miss{}, scene.Miss{}
}

func (t *tab) forgetStudy() {
	t.jobs.Cancel()
	t.study, t.replay, t.address = nil, replay{}, ""
}

func (t *tab) newest() (m scene.Miss, ok bool) {
	misses, _ := t.page.Player().Run().Misses(t.page.Picked())
	if len(misses) == 0 {
		return scene.Miss{}, false
	}
	return misses[0], true
}

// explain stops the run for a miss. It goes back to that step, unless that would bring
// back other settings or is out of reach.
func (t *tab) explain(m scene.Miss) {
	run, lane := t.page.Player().Run(), t.page.Picked()
	trace := run.Trace(lane)
	forgotten := run.Earliest() > 0 && m.Step <= trace.Frame(max(trace.Count(run.Earliest())-1, 0)).AllSteps
	t.forgetStudy()
	t.catching, t.holding, t.picked = false, true, m
	t.seen = t.stand()
	t.seen.step = -1 // so that observe looks again
	if forgotten || run.ChangedSince(lane, m.Step) || t.page.Compact() {
		t.pickedAt = run.Place(lane).AllSteps
		t.page.Do(play.Pause)
		return
	}
	t.pickedAt = m.Step
	t.page.Seek(sim.Moment{Lane: lane, Step: m.Step})
}

// playOn plays until a shot goes through under the present settings.
func (t *tab) playOn() {
	t.catching, t.catchAfter = true, t.seen.step
	t.page.Do(play.Play)
}

func (t *tab) stand() stand {
	run, state := t.page.Player().Run(), t.page.State()
	place := run.Place(t.page.Picked())
	return stand{
		run: run, lane: state.Experiment.Lanes()[t.page.Picked()], frame: place.Number, step: place.AllSteps,
		paused: state.Paused, settingsLink: state.Experiment.ShownAs(link.Default()).String(),
		changing: run.ChangedSince(t.page.Picked(), place.AllSteps+1),
	}
}

// observe follows the run. A command that it gives calls it again, so each comes last.
func (t *tab) observe() {
	if state := t.page.State(); !t.showing || state.Seeking || state.Parked || t.followReplay() {
		return
	}
	now, before := t.stand(), t.seen
	if now == before {
		return
	}
	t.seen = now
	newest, found := t.newest()
	switch {
	case now.lane != before.lane || now.run != before.run && t.page.Compact():
		t.holding, t.picked = t.atOpeningStep(), scene.Miss{}
		repeats := t.page.Compact() && t.page.Experiment().Values(link.All).On(link.Repeat)
		t.catching, t.catchAfter = !t.holding && !repeats, 0
		if found && t.catching {
			t.explain(newest) // even one under earlier settings, since the reader came to see it
			return
		}
	case now.run != before.run:
		t.holding, t.picked, t.catchAfter = false, scene.Miss{}, 0
	case before.paused && now.samePlace(before) && (now.settingsLink != before.settingsLink || now.changing && !before.changing):
		t.picked = scene.Miss{}
		t.show()
		t.lookAgain()
		return
	case !now.paused:
		t.holding, t.picked = false, scene.Miss{}
	}
	if t.catching && newest.Step > t.catchAfter && !now.paused && !now.run.ChangedSince(t.page.Picked(), newest.Step) {
		t.explain(newest)
		return
	}
	t.show()
}

// atOpeningStep reports whether the lane stands at the step that its link pointed at.
func (t *tab) atOpeningStep() bool {
	m := t.page.Player().Opening()
	return m.Step > 0 && m.Lane == t.page.Picked() && m.Step == t.seen.step
}

// lookAgain finds a miss under settings that the reader has just changed.
func (t *tab) lookAgain() {
	state := t.page.State()
	switch {
	case t.page.Compact() && !state.Experiment.Real() && state.Experiment.Values(link.All).Float(link.At) > 0:
		t.page.Do(play.Restart) // which runs ahead at once, so the picture follows a slider
	case t.holding && !state.Asking:
		t.playOn()
	}
}

// show picks the miss to explain, and tries its cures if the run is standing still.
func (t *tab) show() {
	run, lane := t.seen.run, t.page.Picked()
	was, hadStudy := t.miss, t.study != nil || t.jobs.Running()
	misses, _ := run.Misses(lane)
	t.miss, _ = t.newest()
	if t.pickedAt == t.seen.step && slices.Contains(misses, t.picked) {
		t.miss = t.picked
	} else if run.ChangedSince(lane, t.miss.Step) {
		t.miss = scene.Miss{}
	}
	t.earlier = t.miss.Step > 0 && run.ChangedSince(lane, t.miss.Step)
	t.forgetStudy()
	if t.miss.Step > 0 && t.seen.paused && !t.page.Compact() {
		t.startStudy(newStudy(run, lane, t.miss))
	}
	if t.miss != was || hadStudy || t.seen.paused {
		t.page.Redraw()
	}
	if t.miss != was {
		t.page.Lab().Refresh() // which paints it
	}
}

func (t *tab) startStudy(s *study) {
	run, step := t.seen.run, t.miss.Step
	rec, err := run.Record()
	t.jobs.Start("Trying the cures", func(progress func(float64) bool) (string, error) {
		failed := s.try(progress)
		if failed != nil || !progress(1) {
			return "", failed
		}
		t.study = s
		if err == nil {
			t.address = t.linkTo(rec, s.lane, step)
		}
		return "", nil
	})
}
