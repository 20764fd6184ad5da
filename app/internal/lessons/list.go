package lessons

import (
	"strings"

	"ticklab/app/internal/html"
)

// Exercise is a task that another part of the page sets and marks. The Lessons dialog
// lists it after the lessons.
type Exercise struct {
	Slug  string // has no spaces, and never changes: ticks and host pages go by it
	Title string
	Topic string // a few words under the title
	Link  string // the address that opens it in a new tab
	Open  func() // opens it in this page; the dialog has closed by then
}

// AddExercise adds an exercise to the list.
func (g *Guide) AddExercise(x Exercise) { g.exercises = append(g.exercises, x) }

// FinishExercise ticks an exercise, and tells the page that embeds this one, if any.
func (g *Guide) FinishExercise(slug string) { g.finish(exerciseKind, slug) }

// list is the Lessons dialog.
func (g *Guide) list() html.Node {
	lessons := make([]html.Node, len(path))
	for i := range path {
		l := &path[i]
		title := html.Link(l.title, "?lesson="+l.slug, func() { g.visit(l) })
		if g.attempt != nil && g.attempt.lesson == l {
			title.Aria("current", "step")
		}
		lessons[i] = card(title, l.topic, g.done(lessonKind, l.slug))
	}
	return html.El(".lessons",
		html.Text("p", "Each lesson starts with a broken game. Predict what one change will do, make it, and see what the run says."),
		html.El("ol", lessons...),
		html.When(len(g.exercises) > 0, g.exerciseList),
		html.El("p", html.Words("Rather read it from start to end? "), html.Text("a", "How a game keeps time").Attr("href", g.article("tutorial.html")),
			html.Words(", and then "), html.Text("a", "Two players, one game").Attr("href", g.article("network.html"))),
	)
}

// article returns the address of one of the site's articles, also from a page that was saved as a file.
func (g *Guide) article(file string) string {
	page, _, _ := strings.Cut(g.page.Browser().Link(""), "?")
	return page[:strings.LastIndex(page, "/")+1] + file
}

func (g *Guide) exerciseList() html.Node {
	items := make([]html.Node, len(g.exercises))
	for i, x := range g.exercises {
		title := html.Link(x.Title, x.Link, func() {
			g.page.Dismiss()
			x.Open()
		})
		items[i] = card(title, x.Topic, g.done(exerciseKind, x.Slug))
	}
	return html.El("section", html.Text("h3", "Exercises"), html.El("ol", items...))
}

func card(title html.Node, topic string, done bool) html.Node {
	return html.El("li.card",
		html.El("", html.El("h3", title), html.Text("span.hint", topic)),
		html.When(done, func() html.Node { return html.El("span.hint.done", html.Icon("tick"), html.Words(" Done")) }),
	)
}
