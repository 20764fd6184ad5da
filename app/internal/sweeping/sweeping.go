// Package sweeping is the inspector's Sweep tab: what to vary, and a plot or table
// of the runs. The link holds what was last run, and how it is shown.
package sweeping

import (
	"slices"
	"strconv"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture/chart"
	"ticklab/sim/play"
	"ticklab/sim/sweep"
)

// unaskedSlices is how far a sweep goes that a link started, and not the reader: a few
// seconds of work, and several times what the usual sweep takes.
const unaskedSlices = 3000

const resultID = "sweep-result"

type tab struct {
	page   *page.Page
	jobs   job.Runner
	canvas func() html.Element
	form   form

	showing bool
	plan    string       // what the link asked for, when a sweep was last started from it
	chart   *chart.Chart // nil until then
	problem string
	left    bool // the reader left the tab while the sweep ran
	focused int  // the cell of the table that takes the Tab key
}

// Add adds the tab to a page.
func Add(p *page.Page) {
	t := &tab{page: p}
	t.jobs.Redraw = t.redraw
	t.canvas = p.AddPlot(false, func(l *display.List, width, height float64) {
		if t.chart != nil {
			_ = t.follow() // the view reports a number that the sweep lacks
			t.chart.Draw(l, width, height)
		}
	})
	p.AddTab("sweep", page.Part{Name: "Sweep", View: t.view, Opened: t.open, Closed: t.close, Key: t.key})
	p.Lab().Watch(t.observe)
}

func (t *tab) key(k *display.Key) {
	if t.chart != nil && t.page.Experiment().Get(link.All, link.Chart.Name) != "table" {
		_ = t.follow() // as for the chart itself
		t.chart.Key(k)
	}
}

func (t *tab) redraw() {
	t.page.Lab().Refresh()
	t.page.Redraw()
}

func (t *tab) lane() string { return t.page.Experiment().Lanes()[t.page.Picked()] }

func (t *tab) open() {
	t.showing = true
	if t.left {
		t.finish()
	}
	t.observe()
	if t.page.Compact() {
		t.page.Do(play.Pause) // the figure shows no lane to play
	}
}

func (t *tab) close() {
	t.showing, t.left = false, t.jobs.Running()
	t.jobs.Cancel()
}

func planOf(e link.Experiment) string {
	return e.Get(link.All, link.Vary.Name) + "\n" + e.Get(link.All, link.Against.Name) + "\n" + e.Get(link.All, link.SweepTime.Name)
}

// observe starts the sweep that a link asks for. A figure has no button to run it again,
// so it follows every change of settings.
func (t *tab) observe() {
	if !t.showing {
		return
	}
	e := t.page.Experiment()
	plan := planOf(e) + e.Scene().Undeclared // a sweep of a param is tried again once its code has run
	if t.page.Compact() {
		plan += "\n" + t.lane() + e.ShownAs(link.Default()).String()
	}
	if plan != t.plan && (t.page.Compact() || e.Get(link.All, link.Vary.Name) != "") {
		t.plan = plan
		t.start(e, unaskedSlices)
	}
}

// run starts the sweep that the form holds, and puts it in the link.
func (t *tab) run() {
	e, err := t.form.into(t.page.Experiment())
	if err != nil {
		t.refuse(err)
		return
	}
	if t.start(e, -1) {
		t.plan = planOf(e) + e.Scene().Undeclared
		t.page.Change(e)
		t.page.Reveal(resultID)
	}
}

func (t *tab) refuse(err error) {
	t.problem = "Cannot sweep: " + strings.TrimSuffix(err.Error(), ".") + "."
}

// start reports whether an experiment's sweep could be begun. limit is as for work.
func (t *tab) start(e link.Experiment, limit int) bool {
	s, err := sweep.Of(e)
	if err != nil {
		t.refuse(err)
		t.page.Redraw()
		return false
	}
	t.chart, t.problem, t.focused = chart.New(s), "", 0
	t.work(limit)
	t.page.Redraw()
	return true
}

// finish goes on with a sweep that was cut short.
func (t *tab) finish() { t.work(-1) }

// work does the sweep's runs, for at most so many slices unless the limit is negative.
func (t *tab) work(limit int) {
	s := t.chart.Sweep
	t.left = false
	t.jobs.Start("Running "+strconv.Itoa(s.Size())+" runs", func(progress func(float64) bool) (string, error) {
		for ; !s.Done() && limit != 0 && progress(s.Progress()); limit-- {
			if err := s.Advance(); err != nil {
				return "", err
			}
		}
		outcome := ""
		if s.Done() && !t.page.Compact() {
			outcome = strconv.Itoa(len(s.Points)) + " runs done. "
		}
		if i := slices.IndexFunc(s.Points, func(p sweep.Point) bool { return len(p.Warnings) > 0 }); i >= 0 {
			outcome += "Some runs reached a limit, such as " + s.Points[i].Warnings[0] + "."
		}
		return outcome, nil
	})
}

// follow shows the chart as the link says, and rings the run that is in the lane.
func (t *tab) follow() error {
	e := t.page.Player().Experiment()
	if !t.page.Compact() {
		t.chart.Opened = t.chart.Sweep.Find(e)
	}
	return t.chart.ShowAs(e)
}

func (t *tab) view() html.Node {
	e, lane := t.page.Experiment(), t.lane()
	problem := t.problem
	if t.chart != nil {
		if err := t.follow(); err != nil && problem == "" && !t.stale() {
			problem = err.Error() + "."
		}
	}
	alert := html.Text("p.sweep-problem", problem).Attr("role", "alert")
	if t.page.Compact() {
		return html.El(".sweep.lane-"+lane, alert, html.When(t.chart != nil, t.flaw), html.When(t.chart != nil, t.picture), t.jobs.View())
	}
	t.form.follow(e, lane, t.chart != nil && !t.stale())
	return html.El(".sweep.lane-"+lane,
		html.El(".sweep-form", t.form.view(e, lane, t.run), alert, t.jobs.View()),
		html.El(".sweep-result", t.result()).ID(resultID),
	)
}

// stale reports whether the chart is of other settings than the lane now has.
func (t *tab) stale() bool { return !t.chart.Sweep.Covers(t.page.Experiment(), t.lane()) }

// flaw says so if the chart is not the whole truth about the lane, and offers to mend it.
func (t *tab) flaw() html.Node {
	switch s := t.chart.Sweep; {
	case t.stale() && !t.page.Compact():
		return html.Notice(html.Text("p", "The settings have changed since this sweep."), html.Button("", "again", t.run, html.Words("Run it again")))
	case !s.Done() && !t.jobs.Running():
		text := "This sweep stopped after " + strconv.Itoa(len(s.Points)) + " of " + strconv.Itoa(s.Size()) + " runs."
		return html.Notice(html.Text("p", text), html.Button("", "finish", t.finish, html.Words("Finish it")))
	}
	return html.Words("")
}
