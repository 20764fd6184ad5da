package gallery

import (
	"strings"

	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	"ticklab/sim/example"
	"ticklab/sim/link"
)

// note is the text above an example. Which example is open follows from the experiment
// alone, so a reload keeps the note, and a change that makes it untrue takes it away.
type note struct {
	page   *page.Page
	latest string // the example last noted, which wins if several fit
	hidden string // the example whose note the reader has closed
	title  windowTitle

	// What was found for an experiment.
	of    link.Experiment
	found example.Example
	exact bool // or else the reader has made a change that it suggests
}

func addNote(p *page.Page) *note {
	n := &note{page: p}
	p.AddBanner(n.view)
	p.Suggest = func(e link.Experiment) []string {
		n.find(e)
		return strings.Fields(n.found.Tries)
	}
	p.AfterOpen(func() { n.hidden = "" })
	return n
}

func (n *note) open(x example.Example) {
	e, _, _ := n.page.Experiment().Catalog().Parse(x.Link)
	n.latest = x.Name
	n.page.Open(e)
}

// find looks for the example that an experiment is, or else one from which it differs only
// in settings that the example suggests changing.
func (n *note) find(e link.Experiment) {
	n.of, n.found, n.exact = e, example.Example{}, false
	if e.Real() || n.page.Compact() || e.Get(link.All, link.Lesson.Name) != "" {
		return
	}
	e = e.ShownAs(link.Default())
	query := e.String()
	for _, x := range example.All() {
		if x.Link == query {
			n.found, n.exact = x, true
			break
		}
		if (n.found.Name == "" || x.Name == n.latest) && varies(x, e) {
			n.found = x
		}
	}
	n.latest = n.found.Name
}

func varies(x example.Example, e link.Experiment) bool {
	if strings.Contains(x.Link, "scene=") && !strings.Contains(x.Link, "scene="+e.Scene().Name) {
		return false // without the cost of parsing it
	}
	own, _, _ := e.Catalog().Parse(x.Link)
	if len(own.Lanes()) != len(e.Lanes()) {
		return false
	}
	for key := range strings.FieldsSeq(x.Tries) {
		_, name := link.SplitKey(key)
		for _, lane := range append(e.Lanes(), link.All) {
			own, e = own.Unset(lane, name), e.Unset(lane, name)
		}
	}
	return own.String() == e.String()
}

func (n *note) view() html.Node {
	if e := n.page.Experiment(); !e.Same(n.of) {
		n.find(e)
	}
	x := n.found
	n.page.Later(func() { n.title.show(x.Title) })
	return html.When(x.Name != "" && x.Name != n.hidden, func() html.Node {
		text := html.El("p", html.Text("b", x.Title+". "), html.Words(x.Text+" "),
			html.Text("a.reading", "The cause and the fix").Attr("href", "examples/"+x.Name+".html"))
		if !n.exact {
			// The rest of the text describes settings that are no longer in force.
			text = html.El("p", html.Text("b", "You changed “"+x.Title+"”. "), html.Words(x.Suggestion()+" "),
				html.Link("Start it again", "?"+x.Link, func() {
					n.open(x)
					n.page.Focus("play")
				}))
		}
		return html.El(".banner", text, html.IconButton("close", "Hide this note", func() {
			n.hidden = x.Name
			n.page.Focus("play")
		}).Class("quiet"))
	})
}
