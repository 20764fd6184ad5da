package miss

import (
	"fmt"
	"strings"

	"ticklab/app/internal/html"
)

func (t *tab) view() html.Node {
	again := html.Button("", "last", t.last, html.Words("Find the last miss"))
	if t.miss.DT == 0 {
		return html.El(".miss-none", t.page.Live(t.waiting), again)
	}
	return html.El(".miss",
		html.El(".miss-why",
			html.El("", t.canvas()).Attr("role", "img").Aria("label", positions(t.miss)),
			html.Text("p.sum", sum(t.miss)),
			html.El(".choices", again, html.When(t.address != "", t.copyButton)),
			html.When(t.page.CopyDenied(t.address), func() html.Node {
				return html.Selectable(html.El("input").ID("miss-link").Attr("type", "text").Aria("label", "Link to this moment"), t.address)
			}),
		),
		html.El(".miss-cures", t.cureTable(), html.When(t.trials != nil && t.origin > 0, func() html.Node {
			return html.Text("p.hint", "The run's beginning is no longer kept, so these play its last frames afresh, with other shots.")
		}), t.jobs.View(), html.When(t.page.State().Recorded && t.applied > 0, func() html.Node {
			return html.Button("", "live", func() {
				t.page.Open(t.page.Experiment())
				t.page.Focus("play")
			}, html.Words("Go on live with this cure"))
		})),
	)
}

func (t *tab) waiting() html.Node {
	lane := "Lane " + strings.ToUpper(t.page.State().Readouts[t.page.Picked()].Lane)
	switch misses, possible := t.page.Player().Run().Misses(t.page.Picked()); {
	case !possible:
		return html.Text("p", "This scene has no wall to miss. Choose the Wall scene.")
	case len(misses) == 0:
		return html.Text("p", lane+" has not missed yet. Add load to make it.")
	default:
		return html.Text("p", lane+" has missed. Click a ✕, or find the last one.")
	}
}

func (t *tab) copyButton() html.Node {
	label := "Copy a link to this moment"
	if t.page.CopyStatus(t.address) != "" && !t.page.CopyDenied(t.address) {
		label = "Copied"
	}
	return html.Button("", "copy", func() { t.page.Copy(t.address, "miss-link") }, html.Text("span", label).Aria("live", "polite"))
}

func (t *tab) cureTable() html.Node {
	if t.tooOld {
		return html.Text("p.hint", "This miss is more than a minute old, so its frames are gone.")
	}
	var rows []html.Node
	for i, c := range t.trials {
		button := html.Button("", c.experiment.String(), func() { t.replay(i) }, html.Words(c.label))
		rows = append(rows, html.El("tr",
			html.El("th", html.Pressed(button, t.page.State().Recorded && i == t.applied)).Attr("scope", "row"),
			html.Text("td", fmt.Sprintf("%.0f of %.0f", c.missed, c.finished)),
			html.Text("td", c.cost(t.trials[0])),
		))
	}
	head := func(text string) html.Node { return html.Text("th", text).Attr("scope", "col") }
	return html.El("table",
		html.El("thead", html.El("tr", head("Replay the same frames with"), head("Missed"), head("Cost"))),
		html.El("tbody", rows...),
	)
}
