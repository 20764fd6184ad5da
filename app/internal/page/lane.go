package page

import (
	"strconv"
	"strings"

	"ticklab/app/internal/html"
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
		note := html.Text("span.lane-note", e.LaneNote(name))
		if label := e.Get(name, link.Label.Name); label != "" {
			note = html.Text("span.lane-note.named", label)
		}
		lanes = append(lanes, html.El("section.lane.lane-"+name,
			html.El(".lane-head",
				html.Text("span.badge", strings.ToUpper(name)).Aria("hidden", "true"),
				p.laneTitle(name, editable),
				note.Attr("title", e.LaneNote(name)),
				liveValue(p, func() figures { return p.figures(name) }, figures.view),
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
		return p.Form().Menu(name, p.Experiment().Setting(name, link.Loop.Name)).Class("lane-title").Aria("label", laneLabel(name)+" loop")
	}
	return html.Text("span.lane-title", p.Experiment().Loop(name).Label)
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
