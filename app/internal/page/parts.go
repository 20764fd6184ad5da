package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/display"
	"ticklab/sim/play"
)

// Part is a dialog, or a tab of the inspector.
type Part struct {
	Name string
	View func() html.Node
	// Opened and Closed may be nil.
	Opened, Closed func()
}

// parts is what has been added to the page, and which of it is showing.
type parts struct {
	dialogs, tabs []*Part
	banners       []func() html.Node
	opened        []func()
	plots         int

	dialog, tab *Part
	resume      bool   // the run was playing when the dialog opened
	picked      string // the lane that the inspector is about
}

// AddDialog adds a dialog, with a button in the masthead. The run waits while it is open.
func (p *Page) AddDialog(part Part) { p.dialogs = append(p.dialogs, &part) }

// AddTab adds a tab to the inspector. It is about the lane that [Page.Picked] names.
func (p *Page) AddTab(part Part) { p.tabs = append(p.tabs, &part) }

// AddBanner adds something above the lanes, in both views. It may return nil.
func (p *Page) AddBanner(view func() html.Node) { p.banners = append(p.banners, view) }

// AfterOpen adds a function to call when another experiment replaces the one on screen.
func (p *Page) AfterOpen(do func()) { p.opened = append(p.opened, do) }

// AddPlot returns a function that makes the canvas on which draw paints. See [Lab].
func (p *Page) AddPlot(moving bool, draw func(l *display.List, width, height float64)) func() html.Element {
	const first = 4 // after the lanes
	index := first + p.plots
	p.plots++
	p.lab.Plot(index, moving, draw)
	return func() html.Element { return html.El("ticklab-canvas.plot").Attr("data-index", strconv.Itoa(index)) }
}

func named(parts []*Part, name string) *Part {
	if i := slices.IndexFunc(parts, func(part *Part) bool { return part.Name == name }); i >= 0 {
		return parts[i]
	}
	return nil
}

// swap closes the part in a slot, and opens another there.
func swap(slot **Part, part *Part) {
	old := *slot
	if *slot = part; old == part {
		return
	}
	if old != nil && old.Closed != nil {
		old.Closed()
	}
	if part != nil && part.Opened != nil {
		part.Opened()
	}
}

// Show opens the dialog with a name, or with none closes the one that is open.
func (p *Page) Show(name string) {
	switch part := named(p.dialogs, name); {
	case part != nil && p.dialog == nil:
		p.resume = !p.state.Paused
		p.Do(play.Pause)
		swap(&p.dialog, part)
	case part == nil && p.dialog != nil:
		if swap(&p.dialog, nil); p.resume {
			p.Do(play.Play)
		}
	default:
		swap(&p.dialog, part)
	}
	p.Redraw()
}

// Dismiss closes the dialog, and leaves the player as the dialog has set it.
func (p *Page) Dismiss() {
	p.resume = false
	p.Show("")
}

func (p *Page) dialogFrame() html.Node {
	frame := html.El("dialog").ID("dialog")
	if d := p.dialog; d != nil {
		frame.Aria("label", d.Name).Body(
			html.El(".dialog-head", html.Text("h2", d.Name), html.IconButton("close", "Close", func() { p.Show("") })),
			html.Keyed(d.Name, d.View),
		)
	}
	return html.On(frame, "close", "", func(ev app.Event) {
		if !ev.Get("target").Get("open").Bool() { // it may have been opened again since
			p.Show("")
		}
	})
}

func (p *Page) syncDialog() {
	switch element := app.Window().GetElementByID("dialog"); {
	case !element.Truthy() || element.Get("open").Bool() == (p.dialog != nil):
	case p.dialog != nil:
		element.Call("showModal")
	default:
		element.Call("close")
	}
}

func (p *Page) bannerFrame() html.Node {
	views := make([]html.Node, len(p.banners))
	for i, view := range p.banners {
		views[i] = view()
	}
	return html.El(".banners", views...)
}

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
