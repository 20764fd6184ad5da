package page

import (
	"slices"
	"strconv"
	"strings"

	"ticklab/app/internal/html"
)

// Picked returns the index of the lane that the inspector is about.
func (p *Page) Picked() int { return max(slices.Index(p.Experiment().Lanes(), p.picked), 0) }

// Inspect opens the inspector's tab with a name, for a lane. With no name it closes.
func (p *Page) Inspect(name, lane string) {
	p.picked = lane
	if swap(&p.tab, named(p.tabs, name)); p.tab == nil {
		p.Player().SetSpeed(1) // its control goes with the inspector
	}
	p.lab.Refresh()
	p.Redraw()
}

func (p *Page) inspectButton() html.Node {
	label, icon, name := "Look closer", "lens", ""
	switch {
	case len(p.tabs) == 0:
		return nil
	case p.tab != nil:
		label, icon = "All lanes", "close"
	default:
		name = p.tabs[0].Name
	}
	return html.Button(".quiet", name, func() { p.Inspect(name, p.picked) }, html.Icon(icon), html.Words(label)).
		Aria("expanded", strconv.FormatBool(p.tab != nil))
}

func (p *Page) inspector() html.Node {
	var tabs, lanes []html.Node
	for _, tab := range p.tabs {
		tabs = append(tabs, html.Pressed(html.Button("", tab.Name, func() { p.Inspect(tab.Name, p.picked) }, html.Words(tab.Name)), tab == p.tab))
	}
	for i, lane := range p.Experiment().Lanes() {
		button := html.Button(".lane-"+lane, lane, func() { p.Inspect(p.tab.Name, lane) }, html.Words(strings.ToUpper(lane)))
		lanes = append(lanes, html.Pressed(button.Aria("label", laneLabel(lane)), i == p.Picked()))
	}
	return html.El("section.panel.inspector",
		html.El(".inspector-bar",
			html.El(".choices", tabs...).Attr("role", "group").Aria("label", "View"),
			html.El(".choices", lanes...).Attr("role", "group").Aria("label", "Lane to inspect"),
		),
		p.rewindBar(),
		html.Keyed(p.tab.Name, p.tab.View),
	).Aria("label", "Inspector")
}
