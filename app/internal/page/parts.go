package page

import (
	"slices"
	"strconv"

	"ticklab/app/internal/html"
	"ticklab/sim/display"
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
	modal       bool   // the browser has been told to show the dialog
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
	*slot = part
	if old == part {
		return
	}
	if old != nil && old.Closed != nil {
		old.Closed()
	}
	if part != nil && part.Opened != nil {
		part.Opened()
	}
}

func (p *Page) bannerFrame() html.Node {
	views := make([]html.Node, len(p.banners))
	for i, view := range p.banners {
		views[i] = view()
	}
	return html.El(".banners", views...)
}
