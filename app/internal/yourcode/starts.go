package yourcode

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/course"
	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/script"
)

// enter is the entry of the "Your own" menu.
func (d *desk) enter() {
	d.page.Enter("")
	if !script.Uses(d.now()) {
		d.resume()
	}
	d.page.Reveal(editorID)
}

// resume brings back the reader's code, from the link or else from storage. Without any it opens a blank loop.
func (d *desk) resume() {
	if e := withIdleCodeRunning(d.now()); script.Uses(e) {
		d.page.Change(e)
		return
	}
	e, found := d.lastWork("")
	if !found {
		e = course.Blanks()[0].Experiment(d.now().Catalog())
	}
	d.page.Open(e)
}

// startMenu opens a blank loop or scene, an example, or the reader's earlier code.
func (d *desk) startMenu() html.Node {
	group := func(label string, examples []course.Example) html.Node {
		var options []html.Node
		for _, x := range examples {
			options = append(options, html.Text("option", x.Title).Attr("value", x.Slug))
		}
		return html.El("optgroup", options...).Attr("label", label)
	}
	var earlier []html.Node
	for _, w := range d.works {
		earlier = append(earlier, html.Text("option", w.title).Attr("value", w.id))
	}
	const none = "none"
	menu := html.El("select",
		html.Text("option", "Open…").Attr("value", none),
		group("Start afresh", course.Blanks()),
		group("Wrong beside right", course.Examples()),
		html.When(len(earlier) > 0, func() html.Node { return html.El("optgroup", earlier...).Attr("label", "What you have typed") }),
	).ID("code-examples").Aria("label", "Open an example of code")
	return html.On(html.Value(menu, none), "change", "", func(ev app.Event) {
		if i := slices.IndexFunc(d.works, func(w work) bool { return w.id == html.Typed(ev) }); i >= 0 {
			d.page.Open(d.experimentOf(d.works[i]))
		}
		for _, x := range slices.Concat(course.Blanks(), course.Examples()) {
			if x.Slug == html.Typed(ev) {
				d.page.Open(x.Experiment(d.now().Catalog()))
			}
		}
	})
}

// setter is the form that makes a link to an exercise.
type setter struct{ name, task, goal string }

func (d *desk) setterView(e link.Experiment, s slot) html.Node {
	const linkID = "exercise-link"
	field := func(id, label string, control html.Element, value *string) html.Node {
		html.On(html.Value(control.ID(id), *value), "input", id, func(ev app.Event) { *value = html.Typed(ev) })
		return html.El(".control.text", html.Text("label", label).Attr("for", id), control)
	}
	text := func(most float64) html.Element {
		return html.El("input").Attr("type", "text").Attr("maxlength", int(most))
	}
	goals := html.El("select",
		html.Text("option", "The check finds nothing").Attr("value", "sound"),
		html.Text("option", "That, with equal steps").Attr("value", "fixed"),
		html.Text("option", "That, with equal steps and interpolation").Attr("value", "fixed,blend"),
	)
	if d.setter.goal == "" {
		d.setter.goal = "sound"
	}
	address := d.page.Browser().Link(d.setter.exercise(e, s).String())
	return html.El("details.more.setter",
		html.Text("summary", "Set this as an exercise"),
		html.El(".controls",
			field("exercise-name", "Name", text(link.Exercise.Max), &d.setter.name),
			field("exercise-task", "Task", text(link.Caption.Max), &d.setter.task),
			html.When(!s.scene, func() html.Node { return field("exercise-goal", "It is passed when", goals, &d.setter.goal) }),
			html.El(".your-code-bar",
				html.Selectable(html.El("input").Attr("type", "text").ID(linkID).Aria("label", "Link to the exercise"), address),
				html.Button("", address, func() { d.page.Copy(address, linkID) }, html.Words("Copy its link")),
			),
			html.Text("p.hint", d.page.CopyStatus(address)).Attr("role", "status"),
		),
	)
}

// exercise returns the experiment on screen, with the editor's text as starter code.
func (f setter) exercise(e link.Experiment, s slot) link.Experiment {
	if starter, refused := s.withCode(e, s.text(e)); refused.Problem == "" {
		e = starter
	}
	e, _ = e.Set(link.All, link.Exercise.Name, f.name)
	if x, named := course.ExerciseOf(e); !named || x.Topic != "" {
		e, _ = e.Set(link.All, link.Exercise.Name, "Exercise "+f.name) // it must not be taken for one of ticklab's
	}
	e, _ = e.Set(link.All, link.Caption.Name, f.task)
	if !s.scene && f.goal != "sound" {
		e, _ = e.Set(link.All, link.Goal.Name, f.goal)
	}
	return e
}
