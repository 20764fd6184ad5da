package page

import (
	"slices"
	"strconv"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
)

func (p *Page) lanes(editable bool) html.Node {
	e := p.Experiment()
	var lanes []html.Node
	for i, name := range e.Lanes() {
		if p.tab != nil && i != p.Picked() {
			continue // the inspector needs the room
		}
		note := html.Text("span.lane-note", play.LaneNote(e, name))
		if label := e.Get(name, link.Label.Name); label != "" {
			note = html.Text("span.lane-note.named", label)
		}
		lanes = append(lanes, html.El("section.lane.lane-"+name,
			html.El(".lane-head",
				html.Text("span.badge", strings.ToUpper(name)).Aria("hidden", "true"),
				p.laneTitle(name, editable),
				note.Attr("title", play.LaneNote(e, name)),
				p.Live(func() html.Node { return p.readouts(name) }),
				html.When(editable, func() html.Node { return p.laneToggle(name) }),
			),
			p.picture(i, name),
			html.When(editable && p.openLane == name, func() html.Node { return p.laneSettings(name) }),
		).Aria("label", laneLabel(name)))
	}
	return html.El(".stage",
		html.El(".lanes", lanes...).Attr("data-count", strconv.Itoa(len(lanes))),
		html.When(p.state.Asking, p.consent),
	)
}

func laneLabel(name string) string { return "Lane " + strings.ToUpper(name) }

func (p *Page) laneTitle(name string, editable bool) html.Node {
	if editable {
		return p.Form().Menu(name, link.Loop).Class("lane-title").Aria("label", laneLabel(name)+" loop")
	}
	return html.Text("span.lane-title", p.Experiment().Loop(name).Label)
}

func (p *Page) readouts(name string) html.Node {
	// The state may have lost this lane a moment before the page does.
	i := slices.IndexFunc(p.state.Readouts, func(r sim.Readout) bool { return r.Lane == name })
	if i < 0 {
		return html.El(".readouts")
	}
	r := p.state.Readouts[i]
	fps, steps, speed := "–", "–", "–"
	if r.FPS > 0 {
		fps, steps, speed = sim.Figure(r.FPS), sim.Figure(r.Steps), sim.Percent(r.Speed)
	}
	return html.El(".readouts",
		readout("fps", fps, "fps", false),
		readout("steps", steps, "steps/s", false),
		readout("speed", speed, "speed", r.OffSpeed),
		readout("score", r.Status.Value, r.Status.Label, r.Status.Failed),
	)
}

func readout(class, value, unit string, failed bool) html.Node {
	if failed {
		class += ".failed"
	}
	return html.El("span.readout."+class, html.Icon("cross"), html.Text("b", value), html.Words(" "+unit))
}

// consent stands over the lanes of a link that carries real load.
func (p *Page) consent() html.Node {
	return html.El(".consent", html.El(".consent-card",
		html.Button(".primary", "consent", func() {
			p.Do(play.Play)
			p.Focus("play")
		}, html.Icon("play"), html.Words("Play (uses your CPU)")),
		html.Text("p", "This link slows the page down with real work. Esc stops it."),
		p.useModelButton(),
	))
}
