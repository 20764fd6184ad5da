// Package sharing is the Share dialog: staging a figure, and the links, snippets
// and files that carry it.
package sharing

import (
	"strconv"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/share"
	"ticklab/sim/snippet"
)

// Name is the dialog's name.
const Name = "Share"

type dialog struct {
	page *page.Page
	jobs job.Runner

	// draft is staged apart from the page, where a change of "at" would restart
	// the very run that is being shared.
	draft  link.Experiment
	staged bool   // the reader has changed the draft, so it outlives the dialog
	clock  string // the readers' clock, if one has been picked
	notice string

	record   sim.Record
	fragment string // holds the record's frames and events, unless no link could
	noRecord error
	exact    bool

	snippet int
}

// Add adds the dialog to a page.
func Add(p *page.Page) {
	d := &dialog{page: p, jobs: job.Runner{Redraw: p.Redraw}}
	p.AddDialog(page.Part{Name: Name, View: d.view, Opened: d.open, Closed: d.jobs.Cancel})
	p.AfterOpen(func() { d.staged, d.clock = false, "" }) // a caption belongs to the run that it was written for
}

func (d *dialog) open() {
	e := d.page.Experiment()
	if d.staged {
		e = e.ShownAs(d.draft)
	}
	if d.clock != "" {
		e, _ = e.Set(link.All, link.Clock.Name, d.clock)
	}
	d.draft, d.notice, d.exact = e, "", d.page.State().Recorded
	d.record, d.noRecord = d.page.Player().Record()
	d.fragment = ""
	if d.noRecord == nil {
		if query, fits := share.PackWithin(d.record, share.LongLink); fits {
			_, frames, _ := strings.Cut(query, "#")
			d.fragment = "#" + frames
		}
	}
}

// shared returns what is being shared. An exact run starts from the settings that
// it began with, and its fragment has the changes.
func (d *dialog) shared() (e link.Experiment, fragment string) {
	if d.exact {
		return d.record.Start.ShownAs(d.draft), d.fragment
	}
	return d.draft, ""
}

func (d *dialog) site() string { return strings.TrimSuffix(d.page.Browser().Link(""), "?") }

func (d *dialog) linkLength() int {
	e, fragment := d.shared()
	return len(d.site() + "?" + e.String() + fragment)
}

func (d *dialog) tooLong() bool {
	return d.exact && d.fragment == "" || d.linkLength() > share.LongLink
}

func (d *dialog) view() html.Node {
	return html.El(".share",
		html.El(".share-column", d.exactPanel(), d.snippetPanel(), d.filePanel()),
		d.stagePanel(),
		html.When(!d.tooLong(), d.preview),
	)
}

func (d *dialog) exactPanel() html.Node {
	text := "Off: on the real clock each reader's browser makes its own frames, and load spends their CPU. The model clock gives them all the same run."
	switch {
	case d.noRecord != nil:
		text = "Not possible: " + d.noRecord.Error() + ". Restart it, or download its last frames as CSV."
	case d.exact:
		text = "Readers see these very " + number.Figure(d.record.Wall.Seconds()) + " s, shot for shot."
		if !d.tooLong() {
			text += " The link has " + strconv.Itoa(d.linkLength()) + " characters."
		}
	case !d.draft.Real():
		text = "Off: the model clock gives everyone the same run from these settings. Turn it on to include what you did on the way."
	}
	toggle := html.Button(".switch", "exact", func() { d.exact = !d.exact && d.noRecord == nil }).
		ID("share-exact").Attr("role", "switch").Aria("checked", strconv.FormatBool(d.exact))
	return html.El(".panel",
		html.El(".control", html.El("label", html.Text("b", "Share this exact run")).Attr("for", "share-exact"), html.Disabled(toggle, d.noRecord != nil)),
		html.Text("p.hint", text),
		// The page opens on the real clock, but a figure nearly always wants the model.
		html.When(!d.exact, func() html.Node { return d.form().Control(link.All, link.Clock, "Readers' clock") }),
	)
}

func (d *dialog) snippetPanel() html.Node {
	if d.tooLong() {
		return html.Notice(html.Text("p", "This run is too long for a link. The offline page holds all of it in one file."), d.offlineButton())
	}
	e, fragment := d.shared()
	snippets := snippet.All(d.site(), e, fragment)
	choices := make([]html.Node, len(snippets))
	for i, s := range snippets {
		choices[i] = html.Pressed(html.Button("", s.Name, func() { d.snippet = i }, html.Words(s.Label)), i == d.snippet)
	}
	chosen := snippets[d.snippet]
	return html.El(".panel",
		html.El(".choices", choices...).Attr("role", "group").Aria("label", "Kind of snippet"),
		html.Selectable(html.El("textarea").ID("share-text").Attr("rows", 3).Aria("label", chosen.Label), chosen.Text),
		html.El(".snippet-foot",
			html.El("p.hint", html.Text("b", d.page.CopyStatus(chosen.Text)).Attr("role", "status"), html.Words(" "+chosen.Help)),
			html.Button(".primary", chosen.Text, func() { d.page.Copy(chosen.Text, "share-text") }, html.Words("Copy")),
		),
		html.When(isLoopback(d.site()), func() html.Node {
			return html.Notice(html.Text("p", "Readers cannot reach this address: it is your own machine. To publish, run “make site”, "+
				"copy dist/site to any static host (the repository has a GitHub Pages workflow) and share from there."), nil)
		}),
	)
}

func (d *dialog) preview() html.Node {
	e, fragment := d.shared()
	compact, _ := e.Set(link.All, link.Embed.Name, "1")
	src := "?" + compact.String() + fragment
	// A new frame for each link, because steering the old one would add to the history.
	return html.Keyed(src, func() html.Node {
		return html.El("iframe").Attr("src", src).Attr("title", "Preview of the figure").Attr("height", snippet.FrameHeight(e))
	})
}
