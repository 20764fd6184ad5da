// Package miss is the inspector's tab that explains one shot that passed through
// the wall, and tries the cures on the same frames.
package miss

import (
	"slices"
	"strconv"
	"time"

	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/scene"
	"ticklab/sim/share"
)

const name, view = "Last miss", "miss"

// runUp is how much of a cure's replay comes before the moment of the miss.
const runUp = 2 * time.Second

type tab struct {
	page   *page.Page
	canvas func() html.Element
	jobs   job.Runner

	showing  bool
	run      *sim.Run // that the miss belongs to; nil while the tab is changing it
	lane     string
	tooOld   bool          // to go back to
	origin   time.Duration // where record begins, in the run
	miss     scene.Miss    // of step 0 if there is none
	at       time.Duration
	address  string // of this moment; empty if the run is too long for a link
	record   sim.Record
	trials   []trial
	applied  int  // the trial on screen; 0 is the lane as it was
	arriving bool // the run is on its way to the miss
}

// Add adds the tab to a page, and lets a tap on a miss open it.
func Add(p *page.Page) {
	t := &tab{page: p, jobs: job.Runner{Redraw: p.Redraw}}
	t.canvas = p.AddPlot(false, func(l *display.List, width, height float64) { drawMiss(l, t.miss, t.lane, width, height) })
	p.AddTab(view, page.Part{Name: name, View: t.view, Opened: t.open, Closed: t.close})
	p.Lab().Watch(t.observe)
	p.OnTap = func(lane int, tap scene.Input, width, height float64) bool {
		miss, found := p.Player().Run().MissAt(lane, tap, width, height)
		found = found && !p.Compact()
		if found {
			p.Inspect(view, p.Experiment().Lanes()[lane])
			t.explain(lane, miss)
		}
		return found
	}
	if m := p.Player().Opening(); m.Step > 0 && !p.Compact() {
		t.run, t.lane, t.miss.Step, t.arriving = p.Player().Run(), p.Experiment().Lanes()[m.Lane], m.Step, true
		p.Inspect(view, t.lane)
	}
}

func (t *tab) open() {
	t.showing = true
	if t.miss.Step == 0 {
		t.last()
	}
}

func (t *tab) close() {
	t.showing = false
	t.forget()
}

func (t *tab) forget() {
	t.jobs.Cancel()
	t.miss, t.trials, t.arriving, t.tooOld, t.applied = scene.Miss{}, nil, false, false, 0
	t.run = t.page.Player().Run()
}

// last explains the picked lane's newest miss.
func (t *tab) last() {
	t.forget()
	t.lane = t.page.Experiment().Lanes()[t.page.Picked()]
	if misses, _ := t.page.Player().Run().Misses(t.page.Picked()); len(misses) > 0 {
		t.explain(t.page.Picked(), misses[0])
	}
}

func (t *tab) explain(lane int, miss scene.Miss) {
	t.forget()
	t.lane, t.miss, t.address = t.page.Experiment().Lanes()[lane], miss, ""
	run := t.page.Player().Run()
	if trace := run.Trace(lane); miss.Step <= trace.Frame(max(trace.Count(run.Earliest())-1, 0)).AllSteps && run.Earliest() > 0 {
		t.tooOld = true
		return
	}
	t.arriving = true
	t.page.Seek(sim.Moment{Lane: lane, Step: miss.Step})
}

// observe waits for the run to reach the miss, and follows the choice of lane.
func (t *tab) observe() {
	state, lane := t.page.State(), t.page.Picked()
	switch {
	case !t.showing || t.run == nil:
	case t.run != t.page.Player().Run() && !t.replaying():
		t.forget()
		t.lane = state.Readouts[lane].Lane
		t.page.Redraw()
	case state.Readouts[lane].Lane != t.lane:
		t.last()
		t.page.Redraw()
	case t.arriving && !state.Seeking:
		t.arriving = false
		t.arrive(lane)
		t.page.Redraw()
	}
}

// replaying reports whether the run on screen is one of the trials, started again.
func (t *tab) replaying() bool {
	return t.trials != nil && t.page.State().Recorded && t.page.State().Latest == t.record.Wall &&
		t.page.Experiment().ShownAs(link.Default()).Same(t.trials[t.applied].experiment.ShownAs(link.Default()))
}

func (t *tab) arrive(lane int) {
	run := t.page.Player().Run()
	misses, _ := run.Misses(lane)
	if !slices.Contains(misses, t.miss) { // a link names only the step
		i := slices.IndexFunc(misses, func(m scene.Miss) bool { return m.Step == t.miss.Step })
		if i < 0 {
			t.forget()
			return
		}
		t.miss = misses[i]
	}
	t.address = t.linkTo(run)
	t.record, t.origin = sameFrames(run)
	if whole, _ := t.page.Player().Record(); t.page.State().Recorded && whole.Lanes[0].Times != nil {
		t.record, t.origin = whole.With(t.record.Start), 0
	}
	t.at = run.Place(lane).At - t.origin
	record, miss, laneName := t.record, t.miss, t.lane
	t.jobs.Start("Replaying the cures", func(progress func(float64) bool) (string, error) {
		trials, err := tryCures(record, laneName, miss, progress)
		if progress(1) {
			t.trials = trials
		}
		return "", err
	})
}

// linkTo returns a link to this moment. It needs the frames only if the settings
// alone would not bring the run here.
func (t *tab) linkTo(run *sim.Run) string {
	rec, err := run.Record()
	if err != nil {
		return ""
	}
	rec.Start, _ = rec.Start.Set(t.lane, link.Step.Name, strconv.FormatInt(t.miss.Step, 10))
	query, fits := rec.Start.String(), true
	if len(rec.Events) > 0 || rec.Lanes[0].Times != nil {
		query, fits = share.PackWithin(rec, share.LongLink)
	}
	if address := t.page.Browser().Link(query); fits && len(address) <= share.LongLink {
		return address
	}
	return ""
}

// replay shows the run-up to the miss again, with a cure or without.
func (t *tab) replay(i int) {
	t.applied, t.run = i, nil
	t.page.OpenRecord(t.record.With(t.trials[i].experiment))
	t.run = t.page.Player().Run()
	t.page.Seek(sim.Moment{Wall: t.at - runUp})
	t.page.Do(play.Play)
}
