// Package sweeping is the inspector's Sweep tab: what to vary, and a plot or table
// of the runs.
package sweeping

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
	"ticklab/sim/sweep"
)

// choice is one axis as the reader has typed it. With no name, it is not used.
type choice struct{ name, values string }

type tab struct {
	page   *page.Page
	jobs   job.Runner
	canvas func() html.Element

	subject string // the scene and loop that the choices were made for
	axes    [2]choice
	seconds string
	problem string

	figure figure
	table  bool
}

// Add adds the tab to a page.
func Add(p *page.Page) {
	t := &tab{page: p, seconds: strconv.Itoa(sim.DefaultSeconds)}
	t.jobs.Redraw = t.redraw
	t.canvas = p.AddPlot(false, t.figure.draw)
	p.AddTab("sweep", page.Part{Name: "Sweep", View: t.view, Closed: t.jobs.Cancel})
}

func (t *tab) redraw() {
	t.page.Lab().Refresh()
	t.page.Redraw()
}

func (t *tab) lane() string { return t.page.Experiment().Lanes()[t.page.Picked()] }

// suggest picks axes that show the lane's weak spot, unless the reader's still apply.
func (t *tab) suggest(e link.Experiment, lane string) {
	subject := e.Scene().Name + " " + e.Loop(lane).Name
	if s := t.figure.sweep; subject == t.subject || s != nil && slices.ContainsFunc(s.Points, func(p sweep.Point) bool { return p.Experiment.Same(e) }) {
		return
	}
	t.subject = subject
	t.problem = ""
	t.axes = usualAxes(e.Scene().Sweep, e.Loop(lane).Rule)
}

// usualAxes varies whatever sets the length of a loop's step, and what the scene suggests.
func usualAxes(hint scene.SweepHint, rule loop.Rule) [2]choice {
	first := loop.Rate
	if rule == loop.FrameLength || rule == loop.FrameLocked && !hint.StepOnly {
		first = clock.Hz
	}
	return [2]choice{{first.Name, sweep.Usual(first)}, {hint.Setting, hint.Values}}
}

func (t *tab) start() {
	var axes []string
	for _, c := range t.axes {
		if c.name != "" {
			axes = append(axes, c.name+"="+c.values)
		}
	}
	seconds, unit, _ := number.Parse(strings.TrimSpace(t.seconds), number.Plain)
	if unit != "" && unit != "s" {
		seconds = 0 // which is refused below
	}
	s, err := sweep.New(t.page.Experiment(), t.lane(), seconds, axes...)
	t.problem = ""
	if err != nil {
		t.problem = "Cannot sweep: " + err.Error() + "."
		return
	}
	t.figure.show(s)
	t.jobs.Start("Running "+strconv.Itoa(s.Size())+" runs", func(progress func(float64) bool) (string, error) {
		for !s.Done() && progress(s.Progress()) {
			if err := s.Advance(); err != nil {
				return "", err
			}
		}
		outcome := strconv.Itoa(len(s.Points)) + " runs done."
		if i := slices.IndexFunc(s.Points, func(p sweep.Point) bool { return len(p.Warnings) > 0 }); i >= 0 {
			outcome += " Some reached a limit, such as " + s.Points[i].Warnings[0] + "."
		}
		return outcome, nil
	})
}

func (t *tab) view() html.Node {
	e, lane := t.page.Experiment(), t.lane()
	t.suggest(e, lane)
	settings := sweep.Settings(e, lane)
	return html.El(".sweep.lane-"+lane,
		html.El(".sweep-form",
			t.axisFields(0, "Vary", settings),
			t.axisFields(1, "Against", settings),
			html.El(".sweep-axis", labelled("Seconds a run", t.field("seconds", &t.seconds)), html.Button(".primary", "run", t.start, html.Words("Run sweep"))),
			html.Text("p.sweep-problem", t.problem).Attr("role", "alert"),
			t.jobs.View(),
		),
		html.El(".sweep-result", t.result()),
	)
}

func labelled(text string, control html.Node) html.Node {
	return html.El("label", html.Text("span.hint", text), control)
}

func (t *tab) field(id string, text *string) html.Element {
	input := html.Value(html.El("input"), *text).ID("sweep-"+id).Attr("type", "text").Attr("autocomplete", "off")
	html.On(input, "keydown", id, func(ev app.Event) {
		if ev.Get("key").String() == "Enter" {
			t.start()
		}
	})
	return html.On(input, "input", id, func(ev app.Event) { *text = html.Typed(ev) })
}

func option(value, label string) html.Node { return html.Text("option", label).Attr("value", value) }

func (t *tab) axisFields(index int, label string, settings []*setting.Setting) html.Node {
	c, id := &t.axes[index], "xy"[index:index+1]
	var options []html.Node
	if index > 0 {
		options = append(options, option("none", "Nothing"))
	}
	shown, form := "none", "From:to:count"
	for _, s := range settings {
		options = append(options, option(s.Name, titled(s.Label, s.Unit)))
		if s.Name == c.name {
			shown = s.Name
			if !strings.Contains(c.values, ":") {
				form = "Values"
			}
		}
	}
	menu := html.On(html.Value(html.El("select", options...), shown).ID("sweep-"+id), "change", id, func(ev app.Event) {
		*c = choice{}
		for _, s := range sweep.Settings(t.page.Experiment(), t.lane()) {
			if s.Name == html.Typed(ev) {
				*c = choice{s.Name, sweep.Usual(s)}
			}
		}
	})
	return html.El(".sweep-axis", labelled(label, menu), html.When(c.name != "", func() html.Node {
		return labelled(form, t.field(id+"-values", &c.values).Attr("title", "A range, such as 30:240:8, or a list, such as 60,144"))
	})).Attr("role", "group").Aria("label", label)
}
