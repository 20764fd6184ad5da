package yourcode

import (
	"errors"
	"strconv"
	"strings"

	"ticklab/app/course"
	"ticklab/app/internal/html"
	"ticklab/sim/check"
	"ticklab/sim/check/loop"
	"ticklab/sim/check/scene"
	"ticklab/sim/link"
	"ticklab/sim/script"
)

const findingsID = "code-findings"

// marking is the outcome of a check. It is shown for as long as the editor holds what was checked.
type marking struct {
	text     string
	exercise string
	check.Result
	graded bool   // the code is what an exercise asks about
	lacks  string // what keeps it from passing that, or ""
}

func (d *desk) checkButton(primary bool) html.Node {
	button := html.Button("", "check", d.check, html.Words("Check my code")).ID("code-check")
	if primary && d.engine.allowed {
		button.Class("primary")
	}
	return button
}

// check judges the text in the editor.
func (d *desk) check() {
	e := d.now()
	s, hasCode := d.slot(e)
	if !hasCode {
		return
	}
	x, set := course.ExerciseOf(e)
	m := &marking{text: s.text(e), exercise: x.Slug}
	if set {
		subject, found := d.subject(e)
		m.graded = found && subject == s
	}
	d.marked = nil
	d.page.Reveal(findingsID) // a slow check shows its progress there
	d.jobs.Start("Checking", func(progress func(float64) bool) (string, error) {
		err := d.judge(m, s, e, check.Options{Tolerance: check.Tolerance, Progress: progress})
		if err != nil {
			return "", err
		}
		d.marked = m
		if m.graded && m.lacks == "" {
			d.finish(x)
		}
		d.page.Reveal(findingsID)
		return "", nil
	})
}

// judge fills in a marking.
func (d *desk) judge(m *marking, s slot, e link.Experiment, o check.Options) error {
	x, _ := course.ExerciseOf(e)
	if m.graded && s.scene && placeOf(x) >= 0 {
		e = x.Experiment(e.Catalog()) // a change of lanes must not pass it
	}
	e, refused := s.withCode(e, m.text)
	if refused.Problem != "" {
		return errors.New(tooLong(m.text))
	}
	// The page gets its turns wherever the code is run, and not only where progress is made.
	report, done := o.Progress, 0.0
	o.Progress = func(now float64) bool {
		done = now
		return report(done)
	}
	engine := script.Pausing{Engine: d.engine, Pause: func() { report(done) }}
	if s.scene {
		var err error
		if m.Result, err = scene.Check(engine, e, o); err == nil && m.graded {
			m.lacks = x.SceneLacks(engine, m.text, m.Result)
		}
		return err
	}
	result, err := loop.Check(engine, m.text, o)
	if m.Result = x.Excuse(result.Result); err == nil && m.graded {
		m.lacks = x.LoopLacks(engine, m.text, result)
	}
	return err
}

func (d *desk) checkView(e link.Experiment, s slot) html.Node {
	m := d.marked
	x, _ := course.ExerciseOf(e)
	current := m != nil && m.text == s.text(e) && m.exercise == x.Slug
	return html.El(".code-findings",
		d.jobs.View(),
		html.El("", html.When(current, func() html.Node { return d.findings(m, x) })).Attr("role", "status"),
	).ID(findingsID)
}

func (d *desk) findings(m *marking, x course.Exercise) html.Node {
	var items []html.Node
	for _, f := range m.Findings {
		title := f.Kind
		if f.Line > 0 {
			title += ", line " + strconv.Itoa(f.Line)
		}
		items = append(items, html.El("li",
			html.El("p", html.Text("code", title), html.Words(" "+f.Evidence)),
			html.El("p", html.Text("b", f.Cure+" "), d.showLink(f.Link)),
		))
	}
	icon, headline := m.headline()
	next := placeOf(x) + 1
	offersNext := m.graded && m.lacks == "" && next > 0 && next < len(course.Exercises())
	return html.El(".marking."+icon,
		html.El("h3", html.Icon(icon), html.Words(headline)),
		html.When(len(items) > 0, func() html.Node { return html.El("ul", items...) }),
		html.When(len(m.Remarks) > 0, func() html.Node { return html.Text("p.hint", strings.Join(m.Remarks, " ")) }),
		html.When(len(m.Played.Machines) > 0, func() html.Node { return html.Text("p.hint", "Played: "+m.Played.String()) }),
		html.When(offersNext && !d.page.Compact(), func() html.Node {
			return html.Button(".primary", x.Slug, func() { d.visit(course.Exercises()[next]) }, html.Words("Next exercise"))
		}),
	)
}

func (m *marking) headline() (icon, text string) {
	switch count := len(m.Findings); {
	case m.graded && m.lacks == "":
		return "tick", "Passed. The check finds nothing wrong."
	case count == 1:
		return "cross", "The check has found a fault."
	case count > 1:
		return "cross", "The check has found " + strconv.Itoa(count) + " faults."
	case m.graded:
		return "info", "Not yet. " + m.lacks
	case m.Verdict == check.Same:
		return "tick", "The check finds nothing wrong."
	}
	return "info", "The check cannot tell."
}

// showLink opens the settings that show a finding, and stays in any exercise. A figure
// opens them in a new tab.
func (d *desk) showLink(query string) html.Node {
	e := d.now()
	shown, _, err := e.Catalog().Parse(query)
	if query == "" || err != nil || shown.ShownAs(e).String() == e.String() {
		return nil // nothing shows it, or it is on screen
	}
	if _, set := course.ExerciseOf(e); set {
		for _, name := range []string{link.Exercise.Name, link.Goal.Name, link.Caption.Name} {
			shown, _ = shown.Set(link.All, name, e.Get(link.All, name))
		}
	}
	address := d.page.Browser().Link(shown.String())
	if d.page.Compact() {
		return html.Text("a", "Show it").Attr("href", address).Attr("target", "_blank").Attr("rel", "noopener")
	}
	return html.Link("Show it", address, func() {
		exercise := d.exercise
		d.page.Open(shown)
		d.exercise = exercise
	})
}
