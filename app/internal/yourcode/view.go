package yourcode

import (
	"cmp"
	"strings"

	"ticklab/app/course"
	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// view is the editor's panel, and the chart under it.
func (d *desk) view() html.Node {
	e := d.now()
	s, hasCode := d.slot(e)
	side := html.El(".code-side",
		d.paramsView(),
		html.When(hasCode && d.showsEditor(e), func() html.Node { return d.panel(e, s) }),
		d.watches.view(),
	)
	// The style sheet hides the key pad of a scene that could not be reading it.
	if e.Scene().Name == link.CodeKind && !strings.Contains(slot{scene: true}.running(e), "keys") {
		side.Class("keyless")
	}
	return side
}

func (d *desk) panel(e link.Experiment, s slot) html.Node {
	_, exercise := course.ExerciseOf(e)
	free := !exercise && !d.page.Compact()
	state := d.status(s)
	// A figure cannot scroll its host, so there the button is beside what it will show.
	button := func() html.Node { return d.checkButton(exercise) }
	return html.El("section.panel.your-code",
		html.El(".your-code-bar", d.tabs(e, s), html.When(free, d.startMenu), html.When(!d.page.Compact(), button)),
		d.editorView(s, state.line),
		html.El("p.code-status", html.When(state.text != "", func() html.Node {
			return html.El("span", html.El("b", html.Icon("cross"), html.Words(state.text)), html.Text("span.hint", " "+state.aside))
		})).Attr("role", "status"),
		html.When(d.page.Compact(), button),
		d.checkView(e, s),
		html.When(len(d.printed(s)) > 0, func() html.Node {
			return html.El(".console", d.page.Live(d.console)).Attr("tabindex", "0").Attr("role", "group").Aria("label", "What the code has printed")
		}),
		html.When(!d.page.Compact(), func() html.Node { return help(s) }),
		html.When(free, func() html.Node { return d.setterView(e, s) }),
	).Aria("label", "Your code")
}

func (d *desk) tabs(e link.Experiment, shown slot) html.Node {
	slots := slotsOf(e)
	if len(slots) == 1 {
		return html.Text("h2", "Your "+strings.ToLower(shown.name()[:1])+shown.name()[1:])
	}
	var buttons []html.Node
	for _, s := range slots {
		button := html.Button("", s.name(), func() {
			d.picked = s
			d.observe()
		}, html.Words(s.name()))
		if s.lane != link.All {
			button.Class("lane-" + s.lane)
		}
		buttons = append(buttons, html.Pressed(button, s == shown))
	}
	return html.El(".choices", buttons...).Attr("role", "group").Aria("label", "Code to edit")
}

func (d *desk) console() html.Node {
	var lines []string
	if s, hasCode := d.slot(d.now()); hasCode {
		for _, line := range d.printed(s) {
			lines = append(lines, strings.ToUpper(line.lane)+" "+number.Fixed(line.At.Seconds(), 2)+" s  "+line.Text)
		}
	}
	return html.Text("pre", strings.Join(lines, "\n"))
}

func help(s slot) html.Node {
	entries := [][2]string{
		{"update(dt)", "Call it to step the game by dt seconds."},
		{"draw(blend)", "Call it to show the game. blend runs from 0, the step before, to 1."},
		{"requestAnimationFrame", "It follows the lane's machine, as do timers, performance.now and Date."},
	}
	if s.scene {
		entries = [][2]string{
			{"function update(dt)", "Define it, to step the game by dt seconds."},
			{"function draw(g, blend)", "Define it, to draw. g is like a canvas's 2D context, with curves and font sizes."},
			{"keys.left, .right, .jump", "True while that key is down."},
			{"pointer.x, .y, .down", "The mouse or a finger, on the canvas."},
			{"param(name, {min, max})", "Adds a slider, and returns a function that reads it. It also takes value, step, unit and label, or options for a menu."},
			{"size(width, height)", "Sets the canvas, in place of 600 by 120."},
			{"verdict(text, ok)", "Sets the lane's headline."},
		}
	}
	entries = append(entries,
		[2]string{"watch(name, value)", "Plots a number for every lane."},
		[2]string{"console.log(…)", "Prints under the editor."},
	)
	var rows []html.Node
	for _, entry := range entries {
		rows = append(rows, html.Text("dt", entry[0]), html.Text("dd", entry[1]))
	}
	rows = append(rows, html.Text("dt.by-keys", "Ctrl+Enter"), html.Text("dd.by-keys", "Checks the code. Tab leaves the editor, and Ctrl+] indents."))
	return html.El("details.more", html.Text("summary", "What the code can use"), html.El("dl", rows...))
}

// engineBanner asks for consent, or says why there is no engine or editor.
func (d *desk) engineBanner() html.Node {
	failure := cmp.Or(d.engine.getting.err, d.editor.getting.err)
	switch {
	case !script.Uses(d.now()):
	case !d.engine.allowed:
		return html.El(".banner.code-consent",
			html.El("p", html.Text("b", "This link holds code, which is shown here. "),
				html.Words("It cannot reach this page, the network or your files.")),
			html.Button(".primary", "agree", d.agree, html.Icon("play"), html.Words("Run this code")),
		)
	case failure != nil:
		return html.El(".banner.code-consent",
			html.El("p", html.Text("b", "Your code is missing: "), html.Words(failure.Error()+".")).Attr("role", "alert"),
			html.Button("", "retry", d.retry, html.Words("Try again")),
		)
	}
	return html.Words("")
}
