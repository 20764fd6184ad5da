package page

import (
	"slices"
	"strconv"

	"ticklab/app/internal/html"
	"ticklab/sim/display"
)

// Part is a dialog, a room, or a tab of the inspector.
type Part struct {
	Name string
	View func() html.Node
	// Opened and Closed may be nil.
	Opened, Closed func()
	// Offered, if set, says whether a tab has anything to show. If not, only a link opens it.
	Offered func() bool
	// Key lists the marks of a tab's picture. It is nil for a tab that has none.
	Key func(k *display.Key)
}

// entry is a line of the "Your own" menu.
type entry struct {
	name, help string
	pick       func()
}

// parts is what has been added to the page, and which of it is showing.
type parts struct {
	dialogs, rooms  []*Part
	tabs            map[string]*Part // by the value of link.View
	own             []entry
	banners, panels []func() html.Node
	opened          []func()
	plots           int

	dialog, room, tab *Part
	modal             bool // the browser has been told to show the dialog
	resume            bool // the run was playing when the dialog or the room opened
}

// AddDialog adds a dialog, with a button in the masthead unless the "Your own" menu has
// an entry of its name. The run waits while it is open.
func (p *Page) AddDialog(part Part) { p.dialogs = append(p.dialogs, &part) }

// AddRoom adds something that takes the place of all but the masthead. See [Page.Enter].
func (p *Page) AddRoom(part Part) { p.rooms = append(p.rooms, &part) }

// AddOwn adds an entry to the masthead's "Your own" menu, with a line of help.
func (p *Page) AddOwn(name, help string, pick func()) { p.own = append(p.own, entry{name, help, pick}) }

// AddTab adds a tab to the inspector, for a value of [link.View]. It is about the lane
// that [Page.Picked] names. In the compact view it is the figure, and should show
// little but its picture.
func (p *Page) AddTab(view string, part Part) { p.tabs[view] = &part }

// AddBanner adds something above the lanes, in both views. It may be empty.
func (p *Page) AddBanner(view func() html.Node) { p.banners = append(p.banners, view) }

// AddPanel adds something below the lanes and their buttons, in both views. It may be empty.
func (p *Page) AddPanel(view func() html.Node) { p.panels = append(p.panels, view) }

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

func stack(selector string, views []func() html.Node) html.Node {
	nodes := make([]html.Node, len(views))
	for i, view := range views {
		nodes[i] = view()
	}
	return html.El(selector, nodes...)
}
