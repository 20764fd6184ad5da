package page

import (
	"cmp"
	"strconv"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
)

// shows reports whether a part of a figure is wanted. The full page has its own parts.
func (p *Page) shows(part string) bool { return !p.Compact() || p.Experiment().Shows(part) }

func (p *Page) lanes() html.Node {
	var lanes []html.Node
	for i, name := range p.Experiment().Lanes() {
		if p.tab == nil || i == p.Picked() { // a tab needs the room of the others
			lanes = append(lanes, p.lane(i, name))
		}
	}
	selector := ".lanes"
	if p.Experiment().Scene().Tall {
		selector += ".tall"
	}
	return html.El(".stage", html.El(selector, lanes...).Attr("data-count", strconv.Itoa(len(lanes))), p.overlay())
}

func (p *Page) lane(index int, name string) html.Node {
	editable := !p.Compact() && !p.guided()
	head := p.laneTag(name)
	if p.shows(link.Readouts) {
		head = p.laneHead(name, editable)
	}
	return html.El("section.lane.lane-"+name,
		head,
		p.picture(index, name),
		html.When(p.Compact() && p.tab != nil, p.inspector),
		html.When(editable && p.openLane == name, func() html.Node { return p.laneSettings(name) }),
	).ID(LaneID(name)).Aria("label", laneLabel(name))
}

// LaneID returns the id of a lane's element, for [Page.Reveal].
func LaneID(name string) string { return "lane-" + name }

func (p *Page) laneHead(name string, editable bool) html.Node {
	e := p.Experiment()
	note := html.Text("span.lane-note", e.LaneNote(name))
	if label := e.Get(name, link.Label.Name); label != "" {
		note = html.Text("span.lane-note.named", label)
	}
	return html.El(".lane-head",
		html.Text("span.badge", strings.ToUpper(name)).Aria("hidden", "true"),
		html.El(".lane-name", p.laneTitle(name, editable), note.Attr("title", e.LaneNote(name))),
		liveValue(p, func() figures { return p.figures(name) }, figures.view),
		html.When(editable, func() html.Node { return p.laneToggle(name) }),
	)
}

// laneTag names a lane that has no head, if it could be taken for another or its author has named it.
func (p *Page) laneTag(name string) html.Node {
	e := p.Experiment()
	label := e.Get(name, link.Label.Name)
	return html.When(label != "" || len(e.Lanes()) > 1 && p.tab == nil, func() html.Node {
		// The tag lies over the picture, so it leaves out a note that only describes the loop.
		loop := e.Loop(name)
		title := loop.Label
		if note := e.LaneNote(name); note != loop.Help {
			title += ", " + note
		}
		return html.Text("span.lane-tag", cmp.Or(label, title))
	})
}

func laneLabel(name string) string { return "Lane " + strings.ToUpper(name) }

func (p *Page) laneTitle(name string, editable bool) html.Node {
	if editable {
		return p.Form().Menu(name, p.Experiment().Setting(name, link.Loop.Name)).Class("lane-title").Aria("label", laneLabel(name)+" loop")
	}
	return html.Text("span.lane-title", p.Experiment().Loop(name).Label)
}
