// Package code is the inspector's Code tab: a lane's loop, ready to paste.
package code

import (
	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	"ticklab/sim/link"
	"ticklab/sim/listing"
	"ticklab/sim/loop"
	"ticklab/sim/script"
)

type tab struct {
	page     *page.Page
	language listing.Language
}

// Add adds the tab to a page.
func Add(p *page.Page) {
	t := &tab{page: p}
	p.AddTab("code", page.Part{Name: "Code", View: t.view})
}

func (t *tab) view() html.Node {
	e := t.page.Experiment()
	lane := e.Lanes()[t.page.Picked()]
	kind := e.Loop(lane)
	code, ok := listing.New(e, lane, t.language)
	if kind.Name == link.CodeKind {
		return html.El(".code", html.Notice(html.Text("p", "This lane runs your own code, which has no other listing."), nil))
	}
	if !ok {
		return html.El(".code", html.Notice(html.Text("p", "There is no listing for the "+kind.Label+" loop: its rule is too long to learn from. For a short loop that also hides a noisy clock, choose Fixed dt, and set “Snap dt to” or “Step rounding”."), nil))
	}
	text := code.String()
	status := t.page.CopyStatus(text)
	about := "Values are from the frame on screen. Pause and step to follow them."
	if kind.Family == loop.Engine {
		about = "The rule of " + kind.Version + ", not its source. " + about
	}
	return html.El(".code.lane-"+lane,
		html.El(".code-bar",
			t.languages(),
			html.El("p.hint", html.Text("b", status).Attr("role", "status"), html.When(status == "" && !t.page.Compact(), func() html.Node { return html.Words(about) })),
			html.When(!t.page.Compact(), func() html.Node {
				return html.Button("", text, func() { t.page.Copy(text, "code-text") }, html.Words("Copy code"))
			}),
			html.When(!t.page.Compact() && script.In(e.Catalog()), func() html.Node {
				return html.Button("", lane, func() { t.edit(lane) }, html.Words("Edit this loop"))
			}),
		),
		html.When(code.Fault != "" && !t.page.Compact(), func() html.Node {
			return html.Notice(html.Text("p", "Do not ship this loop. "+code.Fault+" Fixed dt, with its usual settings, is sound."), nil)
		}),
		html.When(t.page.CopyDenied(text), func() html.Node {
			return html.Selectable(html.El("textarea").ID("code-text").Attr("rows", 4).Aria("label", "Code to copy"), text)
		}),
		html.El(".listing", html.Keyed(lane+text, func() html.Node {
			return html.El("", t.page.Live(func() html.Node { return t.lines(code) }))
		})).Attr("tabindex", "0").Attr("role", "group").Aria("label", "The loop in "+t.language.String()),
	)
}

// edit gives a lane its listing as code of its own, and goes back to all the lanes, where the editor is.
func (t *tab) edit(lane string) {
	e := t.page.Experiment()
	code, _ := listing.New(e, lane, listing.JavaScript)
	e, _ = e.Unset(lane, link.LoopDraft.Name).With(link.Query{
		{Lane: lane, Name: link.Loop.Name, Value: link.CodeKind},
		{Lane: lane, Name: link.LoopCode.Name, Value: code.String()},
	})
	host.KeepAddress()
	t.page.Change(e)
	t.page.Inspect(link.View.Default, link.All)
	t.page.Focus("code-editor")
	t.page.Reveal("code-editor")
}

func (t *tab) languages() html.Node {
	var choices []html.Node
	for _, each := range listing.Languages() {
		button := html.Button("", each.String(), func() { t.language = each }, html.Words(each.String()))
		choices = append(choices, html.Pressed(button, each == t.language))
	}
	return html.El(".choices", choices...).Attr("role", "group").Aria("label", "Language")
}

func (t *tab) lines(code listing.Listing) html.Node {
	run := t.page.Player().Run()
	var rows []html.Node
	for _, line := range code.Lines(run, min(t.page.Picked(), run.Lanes()-1)) {
		rows = append(rows, html.El(".line",
			html.El("code", html.Words(line.Code), html.Text("i", line.Comment)),
			html.Text("span.value", line.Value),
		))
	}
	return html.El(".lines", rows...)
}
