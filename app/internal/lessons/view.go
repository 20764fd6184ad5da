package lessons

import (
	"fmt"
	"strconv"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/play"
	"ticklab/sim/setting"
)

// Where the focus goes when the button that had it is gone.
const titleID, textID = "lesson-title", "lesson-text"

func (g *Guide) banner() html.Node {
	return html.When(g.slug != "", func() html.Node {
		a := g.attempt
		if a == nil {
			return g.frame("", "No such lesson", nil,
				html.El("", html.Text("p", "There is no lesson called "+setting.Quote(g.slug)+". The rest of the link still applies.")),
				html.El(".lesson-task", html.Button(".primary", "first", func() { g.visit(&path[0]) }, html.Words("Start the first lesson"))))
		}
		return g.frame(fmt.Sprintf("Lesson %d of %d", find(a.slug)+1, len(path)), a.title,
			html.Button(".quiet", "reset", g.reset, html.Words("Reset")).Aria("label", "Reset the lesson"),
			html.El("",
				html.Text("p", g.instruction()).ID(textID).Attr("tabindex", "-1"),
				// It is there from the start and written once, so it is heard once.
				html.El("p.lesson-verdict", html.When(a.phase == judged, g.verdict)).Attr("role", "status"),
			),
			g.task())
	})
}

func (g *Guide) frame(count, title string, reset, text, task html.Node) html.Node {
	return html.El("section.banner.lesson",
		html.El(".lesson-head",
			html.El("h2", html.Text("span.hint", count), html.Words(" "+title)).ID(titleID).Attr("tabindex", "-1"),
			reset,
			html.When(!g.page.Compact(), func() html.Node { return html.IconButton("close", "Leave the lesson", g.leave).Class("quiet") }),
		),
		html.El(".lesson-body", text, task),
	).Aria("label", "Lesson")
}

func (g *Guide) instruction() string {
	a, e := g.attempt, g.page.Experiment()
	switch a.phase {
	case predicting:
		if strays := a.strays(e); strays != nil {
			return a.intro + " (Since changed: " + strings.Join(strays, ", ") + ". Reset to undo that.)"
		} else if e.Get(subject, a.setting) != a.start(e).Get(subject, a.setting) {
			return a.intro + " (B has been changed already. Reset to see how it began.)"
		}
		return a.intro
	case changing:
		s := e.Setting(subject, a.setting)
		return fmt.Sprintf("%s You say “%s”. To find out, set B’s “%s” to %s. A stays as it is, for comparison.", a.question, a.choice(a.prediction), s.Label, a.target(s))
	case watching:
		return fmt.Sprintf("%s You say “%s”. The run has started again with your change. Compare B with A for %.0f seconds.", a.question, a.choice(a.prediction), a.watch.Seconds())
	case lost:
		return "This lesson needs its own scene, and lanes A and B. Reset it to carry on."
	}
	return ""
}

func (g *Guide) verdict() html.Node {
	a, icon := g.attempt, "info"
	if a.right() {
		icon = "tick"
	}
	return html.El("span", html.El("b", html.Icon(icon), html.Words(a.headline())), html.Words(" "+a.verdict.facts+" "+a.reason()))
}

// task is what the reader acts on: the choices, and then the control.
func (g *Guide) task() html.Node {
	a, e := g.attempt, g.page.Experiment()
	if a.phase == predicting {
		nodes := []html.Node{html.Text("legend", a.question)}
		for i, choice := range a.choices {
			nodes = append(nodes, g.button("", strconv.Itoa(i), choice, func() { g.predict(i) }))
		}
		return html.El("fieldset.lesson-task", nodes...)
	}
	return html.El(".lesson-task",
		html.When(a.fits(e), func() html.Node {
			form, s := g.page.Form(), e.Setting(subject, a.setting)
			form.ID = "lesson" // the same control may be elsewhere on the page
			return form.Control(subject, s, "B: "+s.Label).Class("lane-" + subject)
		}),
		g.action(),
		html.When(a.phase == watching, func() html.Node { return g.page.Live(g.progress) }),
	)
}

// action is the one button that leads on. It stays in place from phase to phase,
// and so keeps the focus.
func (g *Guide) action() html.Node {
	a, p := g.attempt, g.page
	label, do := "Watching…", func() {}
	next, idle := find(a.slug)+1, false
	switch {
	case a.phase == changing:
		label, do = "Set it to "+a.target(p.Experiment().Setting(subject, a.setting)), func() { p.Set(subject, a.setting, a.value) }
	case a.phase == watching && p.State().Paused:
		label, do = "Play to find out", func() { p.Do(play.Play) }
	case a.phase == watching:
		idle = true
	case a.phase == lost || a.surprised():
		label, do = "Reset and try again", g.reset
	case next < len(path):
		label, do = "Next lesson", func() { g.visit(&path[next]) }
	case p.Compact():
		label, do = "Back to the first lesson", func() { g.visit(&path[0]) }
	default:
		label, do = "Finish, and try your own changes", g.leave
	}
	return html.Disabled(g.button(".primary", a.slug+label, label, do).ID("lesson-action"), idle)
}

func (g *Guide) progress() html.Node {
	done := 0.0
	if g.attempt != nil { // the state may have lost the lesson a moment before the page does
		done = min(g.page.State().Wall.Seconds()/g.attempt.watch.Seconds(), 1)
	}
	return html.El(".lesson-progress").Attr("style", fmt.Sprintf("--done:%.2f", done)).Aria("hidden", "true")
}
