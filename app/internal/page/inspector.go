package page

import (
	"slices"
	"strconv"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
)

// Picked returns the index of the lane that the inspector is about.
func (p *Page) Picked() int {
	_, lane := p.Experiment().View()
	return slices.Index(p.Experiment().Lanes(), lane)
}

// Inspect opens the inspector's tab for a value of [link.View], and a lane.
func (p *Page) Inspect(view, lane string) {
	e := p.Player().Experiment().WithView(view, lane)
	if view == link.View.Default {
		e = e.Unset(link.All, link.Playback.Name) // its control goes with the inspector
	}
	p.Change(e)
}

// turnTo is [Page.Inspect] for a reader who has asked to see the view.
func (p *Page) turnTo(view, lane string) {
	p.Inspect(view, lane)
	p.Reveal(rewindID)
}

// followView opens the tab that the experiment names.
func (p *Page) followView() {
	view, _ := p.Experiment().View()
	swap(&p.tab, p.tabs[view])
}

// views lists the values of [link.View] that have a tab.
func (p *Page) views() (views []string) {
	for _, o := range link.View.Options {
		if tab := p.tabs[o.Name]; tab != nil && (tab.Offered == nil || tab == p.tab || tab.Offered()) {
			views = append(views, o.Name)
		}
	}
	return views
}

func (p *Page) inspectButton() html.Node {
	if len(p.tabs) == 0 {
		return nil
	}
	label, icon, view := "Look closer", "lens", p.views()[0]
	if p.tab != nil {
		label, icon, view = "All lanes", "close", link.View.Default
	}
	return html.Button(".quiet", view, func() { p.turnTo(view, link.All) }, html.Icon(icon), html.Words(label)).
		Aria("expanded", strconv.FormatBool(p.tab != nil))
}

func (p *Page) inspector() html.Node {
	if p.Compact() {
		return html.El(".figure-view", html.Keyed(p.tab.Name, p.tab.View))
	}
	shown, picked := p.Experiment().View()
	var tabs, lanes []html.Node
	for _, view := range p.views() {
		button := html.Button("", view+picked, func() { p.turnTo(view, picked) }, html.Words(p.tabs[view].Name))
		tabs = append(tabs, html.Pressed(button, view == shown))
	}
	for i, lane := range p.Experiment().Lanes() {
		button := html.Button(".lane-"+lane, shown+lane, func() { p.Inspect(shown, lane) }, html.Words(strings.ToUpper(lane)))
		lanes = append(lanes, html.Pressed(button.Aria("label", laneLabel(lane)), i == p.Picked()))
	}
	return html.El("section.panel.inspector",
		html.El(".inspector-bar",
			html.El(".choices.views", tabs...).Attr("role", "group").Aria("label", "View"),
			html.When(len(lanes) > 1, func() html.Node {
				return html.El(".choices", lanes...).Attr("role", "group").Aria("label", "Lane to inspect")
			}),
		),
		p.rewindBar(),
		html.Keyed(p.tab.Name, p.tab.View),
		html.When(p.viewHasKey(), p.viewLegend.View),
	).Aria("label", "Inspector")
}
