package sweeping

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/picture/chart"
	"ticklab/sim/setting"
	"ticklab/sim/sweep"
)

// choice is one axis as the reader has typed it. With no name, it is not used.
type choice struct{ name, values string }

func (c choice) String() string {
	if c.name == "" {
		return ""
	}
	return c.name + "=" + c.values
}

// form is the next sweep, as far as the reader has typed it.
type form struct {
	plan, subject string // the link's sweep, and the scene and loop, that it was filled in for
	axes          [2]choice
	seconds       string
}

// follow fills the form in from the link, or with axes that show the lane's weak spot.
// What the reader has typed stays for as long as it applies, as it does in a run of the chart.
func (f *form) follow(e link.Experiment, lane string, charted bool) {
	plan, subject := planOf(e), e.Scene().Name+" "+e.Loop(lane).Name
	if plan == f.plan && (subject == f.subject || charted) {
		return
	}
	if plan == f.plan {
		e = e.Unset(link.All, link.Vary.Name).Unset(link.All, link.Against.Name) // they were for another subject
	}
	*f = form{plan: plan, subject: subject, seconds: e.Get(link.All, link.SweepTime.Name)}
	for i, text := range sweep.AxesOf(e, lane) {
		name, values, given := strings.Cut(text, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		if s := e.Setting(lane, name); s != nil && !given {
			values = sweep.Usual(s)
		}
		f.axes[i] = choice{name, values}
	}
}

// into returns an experiment with the form's sweep.
func (f *form) into(e link.Experiment) (link.Experiment, error) {
	for _, p := range (link.Query{}).And(link.Vary.Name, f.axes[0].String()).And(link.Against.Name, f.axes[1].String()).And(link.SweepTime.Name, f.seconds) {
		var notice setting.Notice
		e, notice = e.Put(p)
		if notice.Problem != "" {
			return e, errors.New(e.Setting(link.All, p.Name).Label + ": " + notice.Reason())
		}
	}
	return e, nil
}

func (f *form) view(e link.Experiment, lane string, run func()) html.Node {
	settings := sweep.Settings(e, lane)
	return html.El(".sweep-fields",
		f.axisFields(0, "Vary", settings, run),
		f.axisFields(1, "Against", settings, run),
		html.El(".sweep-axis", labelled(link.SweepTime.Label, field("seconds", &f.seconds, run)), html.Button(".primary", "run", run, html.Words("Run sweep"))),
	)
}

func labelled(text string, control html.Node) html.Node {
	return html.El("label", html.Text("span.hint", text), control)
}

func field(id string, text *string, enter func()) html.Element {
	input := html.Value(html.El("input"), *text).ID("sweep-"+id).Attr("type", "text").Attr("autocomplete", "off")
	html.On(input, "keydown", id, func(ev app.Event) {
		if ev.Get("key").String() == "Enter" {
			enter()
		}
	})
	return html.On(input, "input", id, func(ev app.Event) { *text = html.Typed(ev) })
}

func option(value, label string) html.Node { return html.Text("option", label).Attr("value", value) }

func (f *form) axisFields(index int, label string, settings []*setting.Setting, run func()) html.Node {
	c, id := &f.axes[index], "xy"[index:index+1]
	var options []html.Node
	if index > 0 {
		options = append(options, option("none", "Nothing"))
	}
	shown, kind := "none", "Values"
	for _, s := range settings {
		options = append(options, option(s.Name, chart.Titled(s.Label, s.Unit)))
	}
	if c.name != "" {
		shown = c.name
		if setting.Find(settings, c.name) == nil {
			options = append(options, option(c.name, c.name)) // a link may name a setting of another loop
		}
	}
	if strings.Contains(c.values, ":") {
		kind = "From:to:count"
	}
	menu := html.On(html.Value(html.El("select", options...), shown).ID("sweep-"+id), "change", id+f.subject, func(ev app.Event) {
		*c = choice{}
		if s := setting.Find(settings, html.Typed(ev)); s != nil {
			*c = choice{s.Name, sweep.Usual(s)}
		}
	})
	return html.El(".sweep-axis", labelled(label, menu), html.When(c.name != "", func() html.Node {
		return labelled(kind, field(id+"-values", &c.values, run).Attr("title", "A range, such as 30:240:8, or a list, such as 60,144"))
	})).Attr("role", "group").Aria("label", label)
}
