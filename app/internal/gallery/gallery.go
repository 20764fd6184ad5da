// Package gallery is the Examples dialog, and the note above an example that is open.
package gallery

import (
	"encoding/base64"
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/sim/picture"
	"ticklab/sim/script"
)

const (
	// The least size at which thumbnails are shown. They have two lanes: a fault and its cure.
	thumbWidth, thumbHeight, thumbLanes = 320, 220, 2
	// batch is how many cards join the dialog at a time, so that opening it holds nothing up.
	batch = 3
	// bestFirst is the heading above the results of a search.
	bestFirst = "Best match first"
)

type gallery struct {
	page *page.Page
	note *note
	jobs job.Runner

	found  []example.Example
	shown  int  // how many of those have a card yet
	ranked bool // the best of those is first, so they are not put in groups

	thumbs map[string]string // data addresses, by name
	theme  string            // that they were drawn in
}

// Add adds the gallery to a page.
func Add(p *page.Page) {
	g := &gallery{page: p, note: addNote(p), jobs: job.Runner{Redraw: p.Redraw}}
	p.AddDialog(page.Part{Name: "Examples", View: g.view, Opened: func() { g.search("") }, Closed: g.jobs.Cancel})
}

// search shows the first cards for a query, and adds the rest in the background.
func (g *gallery) search(query string) {
	g.found, g.shown = example.Search(query), batch
	g.ranked = len(g.found) < len(example.All())
	if theme := g.page.Experiment().Get(link.All, link.Theme.Name); theme != g.theme {
		g.theme, g.thumbs = theme, map[string]string{}
	}
	found := g.found
	g.jobs.Start("", func(progress func(float64) bool) (string, error) {
		done := 0
		for some := range slices.Chunk(found, batch) {
			yield()
			for _, x := range some {
				if !progress(0) || !g.drawThumbnail(x, progress) {
					return "", nil
				}
			}
			done += len(some)
			g.shown = done
			g.page.Redraw()
		}
		g.awaitEngine(found, progress)
		return "", nil
	})
}

// awaitEngine draws the thumbnails of examples that run code, if the engine was still on its way.
func (g *gallery) awaitEngine(found []example.Example, progress func(float64) bool) {
	const tries = 40
	for _, x := range found {
		for try := 0; try < tries && g.thumbs[x.Name] == "" && app.IsClient; try++ {
			time.Sleep(250 * time.Millisecond)
			if !progress(0) || !g.drawThumbnail(x, progress) {
				return
			}
		}
	}
	g.page.Redraw()
}

// yield gives a browser the time to show the cards so far.
func yield() {
	if app.IsClient {
		host.Yield()
		time.Sleep(40 * time.Millisecond)
	}
}

// drawThumbnail plays an example up to its telling moment. It returns false if it was cancelled.
func (g *gallery) drawThumbnail(x example.Example, progress func(float64) bool) bool {
	if g.thumbs[x.Name] != "" {
		return true
	}
	e, notices, _ := g.page.Experiment().Catalog().Parse(x.Link)
	if notices != nil || e.Scene().Undeclared != "" {
		return true // its code cannot run, or not yet
	}
	e, _ = e.Set(link.All, link.Theme.Name, g.theme)
	for len(e.Lanes()) > thumbLanes {
		e = e.RemoveLane(e.Lanes()[thumbLanes])
	}
	r := sim.New(e)
	defer script.Release(r)
	for done := false; !done; done = r.Advance(x.At, 20_000) {
		if !progress(0) {
			return false
		}
	}
	var figure picture.Figure
	figure.Detail(r, thumbWidth, thumbHeight, max(x.Zoom, 1), x.Pan)
	g.thumbs[x.Name] = "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(figure.SVG()))
	return true
}

func (g *gallery) view() html.Node {
	parts := []html.Node{g.finder()}
	cards := map[string][]html.Node{} // by heading
	for _, x := range g.found[:min(g.shown, len(g.found))] {
		if g.ranked {
			x.Group = bestFirst
		}
		cards[x.Group] = append(cards[x.Group], g.card(x))
	}
	for _, heading := range append(example.Groups(), bestFirst) {
		if len(cards[heading]) > 0 {
			parts = append(parts, html.El("section", html.Text("h3", heading), html.El("ul.cards", cards[heading]...)))
		}
	}
	return html.El(".gallery", parts...)
}

func (g *gallery) finder() html.Node {
	field := html.El("input").ID("example-search").Attr("type", "search").Attr("maxlength", "100").Attr("autocomplete", "off").
		Attr("placeholder", "my game stutters, too fast, 59.94, Unity…").Attr("autofocus", true)
	count := strconv.Itoa(len(g.found)) + " examples"
	switch len(g.found) {
	case 0:
		count = "Nothing matches. Try one word for what you see, such as stutter, slow or freeze."
	case 1:
		count = "1 example"
	}
	return html.El(".finder",
		html.Text("label", "Find a symptom, name or number").Attr("for", "example-search"),
		html.On(field, "input", "", func(ev app.Event) {
			g.search(html.Typed(ev))
			g.page.Redraw()
		}),
		html.Text("span.hint", count).Attr("role", "status"),
		html.When(len(g.found) == 0, func() html.Node {
			return html.Text("a.reading", "Or look through the symptoms").Attr("href", "examples/index.html")
		}),
	).Attr("role", "search")
}

func (g *gallery) card(x example.Example) html.Node {
	thumb := html.El(".thumb", html.When(g.thumbs[x.Name] != "", func() html.Node {
		return html.El("img").Attr("src", g.thumbs[x.Name]).Attr("role", "presentation").
			Attr("width", strconv.Itoa(thumbWidth)).Attr("height", strconv.Itoa(thumbHeight))
	}))
	title := html.Link(x.Title, "?"+x.Link, func() { g.note.open(x) })
	return html.El("li.card", thumb, html.El(".about", html.El("h4", title), html.Text("p.hint", x.Text)),
		html.When(x.Wrong != "", func() html.Node {
			return html.El(".cure",
				html.El(".wrong", html.Text("b", "✕ The fault"), html.Text("pre", x.Wrong)),
				html.El(".right", html.Text("b", "✓ The cure"), html.Text("pre", x.Right)),
			)
		}),
	)
}
