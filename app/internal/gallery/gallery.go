// Package gallery is the Examples dialog, and the note above an example that is open.
package gallery

import (
	"encoding/base64"
	"slices"
	"strconv"

	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/sim/picture"
)

// The size at which thumbnails are drawn. They show two lanes: a fault and its cure.
const thumbWidth, thumbHeight, thumbLanes = 420, 200, 2

type gallery struct {
	page     *page.Page
	examples []example.Example
	jobs     job.Runner

	thumbs map[string]string // data addresses, by name
	theme  string            // that they were drawn in
	noted  *example.Example  // the example that the reader is looking at
}

// Add adds the gallery to a page.
func Add(p *page.Page) {
	g := &gallery{page: p, examples: example.All(), jobs: job.Runner{Redraw: p.Redraw}}
	query := p.Experiment().ShownAs(link.Default()).String()
	if i := slices.IndexFunc(g.examples, func(x example.Example) bool { return x.Link == query }); i >= 0 {
		g.noted = &g.examples[i]
	}
	p.AddDialog(page.Part{Name: "Examples", View: g.view, Opened: g.drawThumbnails, Closed: g.jobs.Cancel})
	p.AddBanner(g.note)
	p.AfterOpen(func() { g.noted = nil })
}

// drawThumbnails plays each example up to its telling moment, in the background.
func (g *gallery) drawThumbnails() {
	if theme := g.page.Experiment().Get(link.All, link.Theme.Name); theme != g.theme {
		g.theme, g.thumbs = theme, map[string]string{}
	}
	g.jobs.Start("", func(progress func(float64) bool) (string, error) {
		var figure picture.Figure
		for _, x := range g.examples {
			if g.thumbs[x.Name] != "" {
				continue
			}
			e, _, _ := link.Parse(x.Link)
			e, _ = e.Set(link.All, link.Theme.Name, g.theme)
			for len(e.Lanes()) > thumbLanes {
				e = e.RemoveLane(e.Lanes()[thumbLanes])
			}
			r := sim.New(e)
			for done := false; !done; done = r.Advance(x.At, 100_000) {
				if !progress(0) {
					return "", nil
				}
			}
			figure.Thumbnail(r, thumbWidth, thumbHeight)
			g.thumbs[x.Name] = "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(figure.SVG()))
		}
		return "", nil
	})
}

func (g *gallery) view() html.Node {
	var sections []html.Node
	for _, group := range example.Groups() {
		var cards []html.Node
		for i := range g.examples {
			if x := &g.examples[i]; x.Group == group {
				cards = append(cards, g.card(x))
			}
		}
		sections = append(sections, html.El("section", html.Text("h3", group), html.El("ul.cards", cards...)))
	}
	return html.El(".gallery", sections...)
}

func (g *gallery) card(x *example.Example) html.Node {
	thumb := html.El(".thumb", html.When(g.thumbs[x.Name] != "", func() html.Node {
		return html.El("img").Attr("src", g.thumbs[x.Name]).Attr("role", "presentation").
			Attr("width", strconv.Itoa(thumbWidth)).Attr("height", strconv.Itoa(thumbHeight))
	}))
	title := html.Link(x.Title, "?"+x.Link, func() {
		e, _, _ := link.Parse(x.Link)
		g.page.Open(e)
		g.noted = x
	})
	return html.El("li.card", thumb, html.El("h4", title), html.Text("p.hint", x.Text))
}

// note stays while the reader plays with the example, as its text asks them to.
func (g *gallery) note() html.Node {
	e := g.page.Experiment()
	if g.noted != nil {
		if own, _, _ := link.Parse(g.noted.Link); own.Scene().Name != e.Scene().Name {
			g.noted = nil
		}
	}
	return html.When(g.noted != nil && !g.page.Compact() && e.Get(link.All, link.Lesson.Name) == "", func() html.Node {
		return html.El(".banner",
			html.El("p", html.Text("b", g.noted.Title+". "), html.Words(g.noted.Text)),
			html.IconButton("close", "Hide this note", func() {
				g.noted = nil
				g.page.Focus("play")
			}).Class("quiet"),
		)
	})
}
