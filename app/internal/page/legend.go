package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/display"
	"ticklab/sim/link"
)

// Legend is the key to a picture: a quiet button, and the list of marks that it opens. While
// it is closed it has no canvas, and asks the picture for nothing.
type Legend struct {
	page     *Page
	id, name string
	fill     func(k *display.Key)
	open     bool
	swatches []func() html.Element // a canvas for each line, made when it is first needed

	marks []display.Mark
	of    link.Experiment // for which the marks were listed
	// The size of a lane's picture, which decides what a scene has room for.
	width, height float64
}

// NewLegend returns the key to a picture, which fill lists. The name completes "Key to".
func (p *Page) NewLegend(id, name string, fill func(k *display.Key)) *Legend {
	return &Legend{page: p, id: id, name: "Key to " + name, fill: fill}
}

// Button returns the button that opens and closes the key.
func (g *Legend) Button() html.Node {
	button := html.Button(".quiet.legend-button", g.id, func() {
		g.open, g.width = !g.open, 0
		if g.open {
			g.page.Reveal(g.id)
		}
	}, html.Words("Key"))
	return html.Opens(button, g.id, g.open).Aria("label", g.name)
}

// Panel returns the list of marks, which is hidden until the button is pressed.
func (g *Legend) Panel() html.Node {
	var lines []html.Node
	if g.open {
		g.list()
		for i, mark := range g.marks {
			// A line with other words gets a new canvas, which is therefore painted.
			lines = append(lines, html.Keyed(mark.Words, func() html.Node {
				return html.El("li", g.swatch(i).Aria("hidden", "true"), html.Text("span", mark.Words))
			}))
		}
	}
	empty := html.When(g.open && lines == nil, func() html.Node { return html.Text("p.hint", "There are no marks to explain here.") })
	// In a small frame it scrolls, so the keyboard must be able to reach it.
	return html.Hidden(html.El("section.legend", html.El("ul", lines...), empty).ID(g.id).Aria("label", g.name).Attr("tabindex", 0), !g.open)
}

// View returns the button above its panel.
func (g *Legend) View() html.Node { return html.El(".legend-box", g.Button(), g.Panel()) }

func (g *Legend) list() {
	// Opening the key can shrink a figure's picture. Following that could go to and fro for ever.
	if width, height := pictureSize(); width != g.width {
		g.width, g.height = width, height
	}
	g.of = g.page.Player().Experiment()
	_, lane := g.of.View()
	key := display.Key{Lane: display.LaneInk(lane)}
	g.fill(&key)
	g.marks = key.Marks
}

func pictureSize() (width, height float64) {
	picture := app.Window().Get("document").Call("querySelector", ".picture, .only-strip")
	if !picture.Truthy() {
		return 0, 0
	}
	return picture.Get("clientWidth").Float(), picture.Get("clientHeight").Float()
}

func (g *Legend) swatch(line int) html.Element {
	for len(g.swatches) <= line {
		i := len(g.swatches)
		g.swatches = append(g.swatches, g.page.AddPlot(false, func(l *display.List, _, _ float64) {
			g.follow()
			if i < len(g.marks) {
				g.marks[i].Draw(l)
			}
		}))
	}
	return g.swatches[line]()
}

// follow lists the marks again if the settings or the window have changed. Canvases are
// painted before the page hears of the first, and it never hears of the second.
func (g *Legend) follow() {
	if width, _ := pictureSize(); width == g.width && g.of.Same(g.page.Player().Experiment()) {
		return
	}
	old := g.marks
	g.list()
	if !slices.EqualFunc(old, g.marks, func(a, b display.Mark) bool { return a.Words == b.Words }) {
		g.page.Redraw()
	}
}

// legends are the keys of the page's own pictures.
type legends struct{ laneLegend, viewLegend *Legend }

func (p *Page) addLegends() {
	p.laneLegend = p.NewLegend("legend", "the picture", p.keyLanes)
	p.viewLegend = p.NewLegend("view-legend", "this view", func(k *display.Key) {
		if p.viewHasKey() {
			p.tab.Key(k)
		}
	})
}

func (p *Page) viewHasKey() bool { return p.tab != nil && p.tab.Key != nil }

// keyLanes lists the marks of every lane on screen, since their settings may differ.
func (p *Page) keyLanes(k *display.Key) {
	run, g := p.Player().Run(), p.laneLegend
	shown := func(lane int, part string) bool {
		return run.Experiment().Shows(part) && (p.tab == nil || lane == p.Picked())
	}
	for i := range run.Lanes() {
		if shown(i, link.Picture) {
			run.SceneKey(k, i, g.width, g.height)
		}
	}
	for i := range run.Lanes() {
		if shown(i, link.Strip) {
			run.StripKey(k, i, g.width)
		}
	}
}

// figureLegend returns the key to what the compact view shows, or nil if that is no picture.
func (p *Page) figureLegend() *Legend {
	switch {
	case p.viewHasKey():
		return p.viewLegend
	case p.tab == nil && (p.shows(link.Picture) || p.shows(link.Strip)):
		return p.laneLegend
	}
	return nil
}
