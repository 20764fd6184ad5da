// Package miss is the inspector's tab that explains one shot that passed through
// the wall, and tries the cures on the same frames.
package miss

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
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

const name = "Last miss"

// runUp is how much of a cure's replay comes before the moment of the miss.
const runUp = 2 * time.Second

type tab struct {
	page   *page.Page
	canvas func() html.Element
	jobs   job.Runner

	lane     string
	miss     scene.Miss // of step 0 if there is none
	at       time.Duration
	address  string // of this moment; empty if the run is too long for a link
	record   sim.Record
	trials   []trial
	applied  int // the trial on screen; 0 is the lane as it was
	copied   string
	arriving bool // the run is on its way to the miss
}

// Add adds the tab to a page, and lets a tap on a miss open it.
func Add(p *page.Page) {
	t := &tab{page: p, jobs: job.Runner{Redraw: p.Redraw}}
	t.canvas = p.AddPlot(false, func(l *display.List, width, height float64) { drawMiss(l, t.miss, t.lane, width, height) })
	p.AddTab(page.Part{Name: name, View: t.view, Opened: t.open, Closed: t.forget})
	p.Lab().Watch(t.observe)
	p.OnTap = func(lane int, tap scene.Input, width, height float64) bool {
		miss, found := p.Player().Run().MissAt(lane, tap, width, height)
		if found = found && !p.Compact(); found {
			t.explain(lane, miss)
			p.Inspect(name, t.lane)
		}
		return found
	}
	if m := p.Player().Opening(); m.Step > 0 && !p.Compact() {
		t.lane, t.miss.Step, t.arriving = p.Experiment().Lanes()[m.Lane], m.Step, true
		p.Inspect(name, t.lane)
	}
}

func (t *tab) open() {
	if t.miss.Step == 0 {
		t.last()
	}
}

func (t *tab) forget() {
	t.jobs.Cancel()
	t.miss, t.trials, t.arriving = scene.Miss{}, nil, false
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
	t.lane, t.miss, t.copied, t.applied, t.address = t.page.Experiment().Lanes()[lane], miss, "", 0, ""
	run := t.page.Player().Run()
	if trace := run.Trace(lane); miss.Step <= trace.Frame(max(trace.Count(run.Earliest())-1, 0)).AllSteps && run.Earliest() > 0 {
		return // it is further back than the run can go, so there is only the picture
	}
	t.arriving = true
	t.page.Seek(sim.Moment{Lane: lane, Step: miss.Step})
}

// observe waits for the run to reach the miss, and follows the choice of lane.
func (t *tab) observe() {
	state, lane := t.page.State(), t.page.Picked()
	switch {
	case t.miss.Step == 0:
	case state.Readouts[lane].Lane != t.lane:
		t.last()
		t.page.Redraw()
	case t.arriving && !state.Heavy:
		t.arriving = false
		t.arrive(lane)
		t.page.Redraw()
	}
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
	var origin time.Duration
	t.record, origin = sameFrames(run)
	t.at = run.Place(lane).At - origin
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
	query := rec.Start.String()
	if len(rec.Events) > 0 || rec.Lanes[0].Times != nil {
		query = share.Pack(rec)
	}
	if address := t.page.Browser().Link(query); len(address) <= share.LongLink {
		return address
	}
	return ""
}

// replay shows the run-up to the miss again, with a cure or without.
func (t *tab) replay(i int) {
	t.applied = i
	t.page.OpenRecord(t.record.With(t.trials[i].experiment))
	t.page.Seek(sim.Moment{Wall: t.at - runUp})
	t.page.Do(play.Play)
}

func (t *tab) view() html.Node {
	again := html.Button("", "last", t.last, html.Words("Find the last miss"))
	if t.miss.DT == 0 {
		text := "Lane " + strings.ToUpper(t.page.Experiment().Lanes()[t.page.Picked()]) + " has not missed yet. Add load, or click a ✕ when one appears."
		if _, possible := t.page.Player().Run().Misses(t.page.Picked()); !possible {
			text = "This scene has no wall to miss. Choose the Wall scene."
		}
		return html.El(".miss-none", html.Text("p", text), again)
	}
	return html.El(".miss",
		html.El(".miss-why",
			html.El("", t.canvas()).Attr("role", "img").Aria("label", positions(t.miss)),
			html.Text("p.sum", sum(t.miss)),
			html.El(".choices", again, html.When(t.address != "", t.copyButton)),
			html.When(t.copied == "denied", func() html.Node {
				return html.Selectable(html.El("input").Attr("type", "text").Aria("label", "Link to this moment"), t.address)
			}),
		),
		html.El(".miss-cures", t.cureTable(), t.jobs.View(), html.When(t.page.State().Recorded && t.applied > 0, func() html.Node {
			return html.Button("", "live", func() { t.page.Open(t.page.Experiment()) }, html.Words("Go on live with this cure"))
		})),
	)
}

func (t *tab) copyButton() html.Node {
	label := "Copy a link to this moment"
	if t.copied == "done" {
		label = "Copied"
	}
	return html.Button("", "copy", func() {
		t.page.Browser().Copy(t.address, func(copied bool) {
			t.copied = map[bool]string{true: "done", false: "denied"}[copied]
			t.page.Redraw()
		})
	}, html.Text("span", label).Aria("live", "polite"))
}

func (t *tab) cureTable() html.Node {
	if t.trials == nil && !t.jobs.Running() && !t.arriving {
		return html.Text("p.hint", "This miss is more than a minute old, so its frames are gone.")
	}
	var rows []html.Node
	for i, c := range t.trials {
		button := html.Button("", c.experiment.String(), func() { t.replay(i) }, html.Words(c.label))
		rows = append(rows, html.El("tr",
			html.El("th", html.Pressed(button, t.page.State().Recorded && i == t.applied)).Attr("scope", "row"),
			html.Text("td", fmt.Sprintf("%.0f of %.0f", c.missed, c.finished)),
			html.Text("td", c.cost(t.trials[0])),
		))
	}
	head := func(text string) html.Node { return html.Text("th", text).Attr("scope", "col") }
	return html.El("table",
		html.El("thead", html.El("tr", head("Replay the same frames with"), head("Missed"), head("Cost"))),
		html.El("tbody", rows...),
	)
}
