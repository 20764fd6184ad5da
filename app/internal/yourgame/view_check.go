package yourgame

import (
	"slices"
	"strconv"

	"ticklab/app/internal/html"
	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/number"
)

// head gives the verdict, what it covers, and the one thing to do next.
func (r *room) head() html.Node {
	return html.El(".game-head", r.verdict(), html.El(".game-next", r.next()), html.Text("p.hint", r.scope()))
}

func (r *room) verdict() html.Node {
	s := r.session
	icon, text, verdict := "info", "Not checked", r.check.result().Verdict
	switch {
	case s.fixed && s.phase != stopped:
		text, verdict = "Playing with the fix", ""
	case verdict == check.Differs:
		icon, text = "cross", "It depends on the frame rate"
	case s.phase == stopped:
		text = "The game has stopped"
	case s.phase < playing:
		text = "Loading the game"
	case verdict == check.Same:
		icon, text = "tick", "The same on every machine"
	case verdict == check.Unknown:
		text = "The check cannot tell"
	case r.check.busy() || r.reopenIn > 0:
		text = "Checking the game"
	}
	return html.El("h2.game-verdict."+string(verdict), html.Icon(icon), html.Text("span", text).Attr("role", "status"))
}

// scope says which play the verdict is of.
func (r *room) scope() string {
	result := r.check.result()
	seconds := number.Short(result.Played.Seconds, 1) + " s"
	switch {
	case r.session.fixed:
		return r.proof() + " Your files are not changed."
	case result.Verdict == "" && r.game == sample:
		return "Comet Run, the sample game, holds three faults. Can you see them?"
	case result.Verdict == "":
		return r.address()
	case r.pressedOn():
		return "You have played on since this check."
	case r.game == sample:
		return "Comet Run holds three faults. The check found " + strconv.Itoa(len(result.Findings)) + " in " + seconds + " of play."
	case result.Played.Input == check.GivenInput:
		return "In " + seconds + " of your play."
	}
	return "In " + seconds + " that the check played by itself. Play, to check what you do."
}

// proof says what the fixes did when the check tried them. They are tried together, so one sentence covers all.
func (r *room) proof() string {
	for _, f := range r.check.outcome.Findings {
		if f.Proof != "" {
			return f.Proof
		}
	}
	return ""
}

func (r *room) next() html.Node {
	switch {
	case r.session.fixed:
		return html.El("", html.Button("", "unfix", func() { r.tryFix(false) }, html.Words("Undo the fix")))
	case r.session.phase != playing || r.reopenIn > 0:
		return html.El("")
	case r.pressedOn():
		return html.El("", html.Button(".primary", "check", r.checkPlay, html.Words("Check my play")))
	case r.check.busy():
		return html.El(".job",
			html.El("progress").Attr("value", number.Fixed(r.check.done, 2)).Aria("label", "Checking"),
			html.Button("", "cancel", r.check.cancel, html.Words("Cancel")),
		)
	case r.check.outdated:
		return html.El("", html.Button(".primary", "again", r.checkAgain, html.Words("Check the game")))
	}
	return html.El("",
		html.When(len(r.check.outcome.Fix.Edits) > 0 && len(r.check.outcome.Findings) > 0, func() html.Node {
			return html.Button(".primary", "fix", func() { r.tryFix(true) }, html.Words("Try the fix"))
		}),
		html.When(r.playedOn(), func() html.Node { return html.Button("", "moves", r.checkPlay, html.Words("Check my play")) }),
	)
}

func (r *room) findings() html.Node {
	result := r.check.outcome.Result
	var items []html.Node
	for _, f := range result.Findings {
		items = append(items, finding(f))
	}
	switch {
	case result.Verdict == "" && r.check.busy():
		items = append(items, html.Text("li.hint", "The check is playing copies of the game, out of sight."))
	case result.Verdict != "" && len(items) == 0:
		items = append(items, html.Text("li", "None."))
	}
	for _, remark := range result.Remarks {
		items = append(items, html.Text("li.hint", remark))
	}
	// The lanes on screen may have gone further than the check.
	if held := game.HeldBack(r.session.lanes); held != "" && !slices.Contains(result.Remarks, held) {
		items = append(items, html.Text("li.hint", held))
	}
	title := "Findings"
	if result.Verdict != "" {
		items = append(items, html.Text("li.hint", "Played: "+result.Played.String()))
		if r.check.outdated {
			title = "Findings of an earlier check"
		}
	}
	return html.El("section.panel",
		html.Text("h3", title),
		html.El("ul.game-findings", items...),
		html.When(!r.check.busy(), r.check.job.View), // which tells of a fault in the check itself
	)
}

func finding(f check.Finding) html.Node {
	return html.El("li.game-finding",
		html.El("h4", html.Icon("cross"), html.Words(check.WordsOf(f.Kind).Title)),
		html.When(f.File != "", func() html.Node { return html.El("p.hint", html.Text("code", f.Place())) }),
		html.When(f.Code != "", func() html.Node { return source(f) }),
		html.Text("p", f.Evidence),
		html.El("p",
			html.When(f.Cure != "", func() html.Node { return html.El("span", html.Text("b", "Cure: "), html.Words(f.Cure+" ")) }),
			html.When(f.Link != "", func() html.Node {
				// In another tab, so that the play goes on here.
				return html.Text("a", "See an example").Attr("href", "?"+f.Link).Attr("target", "_blank")
			}),
		),
		html.When(f.Proof != "", func() html.Node { return html.Text("p", f.Proof) }),
	)
}

// source shows a finding's line among its neighbours, with its fix under it.
func source(f check.Finding) html.Node {
	lines, fix := f.Source()
	var rows []html.Node
	for _, line := range lines {
		margin := html.Text("i", strconv.Itoa(line.Number))
		if !line.AtFault {
			rows = append(rows, html.El("span", margin, html.Words(line.Text)))
			continue
		}
		rows = append(rows, html.El("mark", margin, html.Words(line.Text)))
		if fix != "" {
			rows = append(rows, html.El("ins", html.Text("i", "Try"), html.Words(fix)))
		}
	}
	return html.El("code.game-source", rows...)
}

func (r *room) ciPanel() html.Node {
	request := r.request(r.toSave())
	var saves []html.Node
	for _, file := range request.Files() {
		saves = append(saves, html.Button("", "save "+file.Name, func() { r.save(file.Name) }, html.Icon("save"), html.Words("Save "+file.What)))
	}
	text := "This command makes the same check without a window."
	if len(saves) > 0 {
		text = "Save what it needs, and this command makes the same check without a window."
	}
	return html.El(".game-ci",
		html.Text("p", text+" Its status is 3 if the game depends on the frame rate, and 4 if it cannot tell."),
		html.El(".game-row", saves...),
		html.Selectable(html.El("input.game-code").Attr("type", "text").Aria("label", "Command"), request.Command(r.path())),
	)
}
