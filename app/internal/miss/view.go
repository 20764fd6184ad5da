package miss

import (
	"ticklab/app/internal/html"
	"ticklab/sim/number"
	"ticklab/sim/picture/view"
)

// whyID is the id of the explanation.
const whyID = "miss-why"

func (t *tab) view() html.Node {
	if t.page.Compact() {
		return html.El(".miss-figure", t.canvas(), t.page.Live(func() html.Node {
			t.subject.Follow(t.page.Player().Run(), t.page.Player().Wall())
			return html.Text("p.unseen", t.subject.LastMissWords())
		}))
	}
	if t.miss.Step == 0 {
		return t.page.Live(t.waiting)
	}
	sum := "p.sum"
	if t.earlier {
		sum = "p.earlier-sum"
	}
	return html.El(".miss",
		html.El(".miss-why",
			html.El("", t.canvas()).Attr("role", "img").Aria("label", view.MissWords(t.miss)),
			html.Text(sum, view.MissSum(t.miss)),
			html.When(t.earlier, func() html.Node {
				return html.Text("p.hint", "This shot went through under earlier settings. Yours stay as they are.")
			}),
		).ID(whyID),
		html.El(".miss-cures", t.cures(), t.jobs.View(), t.actions()),
	)
}

// waiting says why there is nothing to explain, and offers a way on.
func (t *tab) waiting() html.Node {
	run, lane := t.page.Player().Run(), t.page.Picked()
	_, possible := run.Misses(lane)
	newest, found := t.newest()
	text := view.NoMiss(run, lane)
	if possible && !found {
		text += " Add load, or make the shots faster."
	}
	return html.El(".miss-none", html.Text("p", text),
		html.When(possible && t.page.State().Paused && !t.page.State().Ended, func() html.Node {
			return html.Button("", "on", t.playOn, html.Words("Play until one does"))
		}),
		html.When(found, func() html.Node {
			return html.Button("", number.Exact(float64(newest.Step)), func() { t.explain(newest) }, html.Words("Explain the last one"))
		}),
	)
}

func (t *tab) actions() html.Node {
	return html.El(".miss-actions",
		html.When(t.replay.trial > 0, func() html.Node {
			return html.Button("", "live", t.goLive, html.Words("Go on live with this cure"))
		}),
		html.When(t.seen.paused && t.replay == replay{} && !t.page.State().Ended, func() html.Node {
			return html.Button("", "on", t.playOn, html.Words("Play to the next one"))
		}),
		html.When(t.address != "", t.copyButton),
		html.When(t.address == "" && t.study != nil, func() html.Node {
			return html.Text("p.hint", "This run is too long for a link. Restart it, and catch an earlier miss.")
		}),
		html.When(t.page.CopyDenied(t.address), func() html.Node {
			return html.Selectable(html.El("input").ID("miss-link").Attr("type", "text").Aria("label", "Link to this moment"), t.address)
		}),
	)
}

func (t *tab) copyButton() html.Node {
	label := "Copy a link to this moment"
	if t.page.CopyStatus(t.address) != "" && !t.page.CopyDenied(t.address) {
		label = "Copied"
	}
	return html.Button("", "copy", func() { t.page.Copy(t.address, "miss-link") }, html.Text("span", label).Aria("live", "polite"))
}

func (t *tab) cures() html.Node {
	s := t.study
	switch {
	case s == nil && !t.seen.paused:
		return html.El(".miss-actions", html.Button("", "stop", func() { t.explain(t.miss) }, html.Words("Stop here and try the cures")))
	case s == nil:
		return html.El("")
	}
	var rows []html.Node
	for i, c := range s.trials {
		button := html.Button("", c.label, func() { t.play(i) }, html.Words(c.label))
		cost := html.Text("td", c.cost(s.trials[0]))
		if c.spirals {
			cost = html.El("td.spirals", html.Icon("cross"), html.Words(c.cost(s.trials[0])))
		}
		rows = append(rows, html.El("tr",
			html.El("th", html.Pressed(button, t.replay.settings != "" && i == t.replay.trial)).Attr("scope", "row"),
			html.El("td", html.Text("p", c.score()), html.Text("p.hint", c.recentScore())),
			cost,
		))
	}
	head := func(text string) html.Node { return html.Text("th", text).Attr("scope", "col") }
	length := number.Short(s.end.Wall.Seconds(), 2) + " s"
	title := "Replay these " + length + " with"
	if s.afresh {
		title = "The run’s start is gone. Play its last " + length + " afresh with"
	}
	return html.El("table",
		html.El("thead", html.El("tr", head(title), head("Went through"), head("Cost"))),
		html.El("tbody", rows...),
	)
}
