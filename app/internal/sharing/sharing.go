// Package sharing is the Share dialog: staging a figure, and the links, snippets
// and files that carry it.
package sharing

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/app/internal/job"
	"ticklab/app/internal/page"
	"ticklab/app/snippet"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/share"
)

// Name is the dialog's name.
const Name = "Share"

type dialog struct {
	page *page.Page
	jobs job.Runner

	// draft is staged apart from the page, where a change of "at" would restart
	// the very run that is being shared.
	draft    link.Experiment
	staged   bool   // the reader has changed the draft, so it outlives the dialog
	clock    string // the readers' clock, if one has been picked
	notice   string
	onScreen string // the page's view and its lane, when the dialog last opened

	record   sim.Record
	fragment string // holds the record's frames and events, unless no link could
	noRecord error
	exact    bool
	decided  bool // the reader has turned exact on or off, so that outlives the dialog

	snippet string // the name of the kind of embed that is showing
}

// Add adds the dialog to a page.
func Add(p *page.Page) {
	d := &dialog{page: p, jobs: job.Runner{Redraw: p.Redraw}, snippet: "iframe"}
	p.AddDialog(page.Part{Name: Name, View: d.view, Opened: d.open, Closed: d.jobs.Cancel})
	p.AfterOpen(func() { // a caption belongs to the run that it was written for
		d.staged = false
		d.decided = false
		d.clock = ""
	})
}

func (d *dialog) open() {
	e := d.page.Experiment()
	if e.Real() && !d.page.State().Recorded {
		e = modelled(e, d.page.State().Readouts[0].Refresh)
	}
	if d.staged {
		e = e.ShownAs(d.draft)
	}
	if view, lane := d.page.Experiment().View(); view+lane != d.onScreen {
		d.onScreen = view + lane
		e = e.WithView(view, lane)
	}
	for _, s := range link.ViewSettings() { // the dialog has no controls for these
		e, _ = e.Set(link.All, s.Name, d.page.Experiment().Get(link.All, s.Name))
	}
	if d.clock != "" {
		e, _ = e.Set(link.All, link.Clock.Name, d.clock)
	}
	d.draft = e
	d.notice = ""
	d.record, d.noRecord = d.page.Player().Record()
	if !d.decided {
		d.exact = d.page.State().Recorded
	}
	d.exact = d.exact && d.noRecord == nil
	d.fragment = ""
	if d.noRecord == nil {
		if query, fits := share.PackWithin(d.record, share.LongLink); fits {
			frames, _ := link.FragmentPart(query, "run=")
			d.fragment = "#run=" + frames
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
	return len(d.site() + "?" + link.Join(e.String(), fragment))
}

func (d *dialog) tooLong() bool {
	return d.exact && d.fragment == "" || d.linkLength() > share.LongLink
}

// view opens on a link and an embed. The rest is folded, under titles that say how it stands.
func (d *dialog) view() html.Node {
	exact := "Share this exact run"
	if d.exact {
		exact += " (on)"
	}
	return html.El(".share",
		html.El(".share-column",
			d.snippetPanels(),
			fold(exact, d.exactPanel()),
			fold("Shape the figure", d.shapePanel()),
			fold("Readers' controls", d.picker()),
			fold("Words and timing", d.stagePanel()),
			fold("Download", d.filePanel()),
			html.El(".share-notice", html.When(d.notice != "", func() html.Node { return html.Notice(html.Text("p", d.notice), nil) })).Attr("role", "status"),
		),
		html.When(!d.tooLong(), d.preview),
	)
}

func fold(title string, body html.Node) html.Node {
	return html.El("details.panel.fold", html.Text("summary", title), body)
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
	toggle := html.Button(".switch", "exact", func() {
		d.exact = !d.exact && d.noRecord == nil
		d.decided = true
	}).
		ID("share-exact").Attr("role", "switch").Aria("checked", strconv.FormatBool(d.exact))
	return html.El("",
		html.El(".control", html.Text("label", "Include every frame and change").Attr("for", "share-exact"), html.Disabled(toggle, d.noRecord != nil)),
		html.Text("p.hint", text),
		html.When(!d.exact, func() html.Node { return d.form().Control(link.All, link.Clock, "Readers' clock") }),
	)
}

func (d *dialog) snippetPanels() html.Node {
	if d.tooLong() {
		return html.El(".panel",
			html.Notice(html.Text("p", "This run is too long for a link. The offline page holds all of it in one file."), d.offlineButton()),
			d.jobs.View(),
		)
	}
	e, fragment := d.shared()
	snippets := snippet.All(d.site(), e, fragment)
	address, embeds := snippets[0], snippets[1:]
	var chosen snippet.Snippet
	var kinds []html.Node
	for _, s := range embeds {
		kinds = append(kinds, html.Text("option", s.Label).Attr("value", s.Name))
		if s.Name == d.snippet {
			chosen = s
		}
	}
	menu := html.Value(html.El("select", kinds...), d.snippet).ID("share-kind").Aria("label", "Kind of embed")
	html.On(menu, "change", "", func(ev app.Event) { d.snippet = html.Typed(ev) })
	return html.El(".share-column",
		d.copyPanel("link", "share-text", address, html.Text("h3", "Link")),
		d.copyPanel("embed", "share-embed", chosen, html.El(".snippet-head", html.Text("h3", "Embed"), menu)),
		html.When(isLoopback(d.site()), func() html.Node {
			return html.Notice(html.Text("p.hint", "Readers cannot reach this address: it is your own machine. To publish, run “make site”, "+
				"copy dist/site to any static host (the repository has a GitHub Pages workflow) and share from there."), nil)
		}),
	)
}

func (d *dialog) copyPanel(what, id string, s snippet.Snippet, head html.Node) html.Node {
	return html.El(".panel",
		head,
		html.El(".snippet",
			html.Selectable(html.El("textarea").ID(id).Attr("rows", 2).Aria("label", s.Label), s.Text),
			html.Button(".primary", s.Text, func() { d.page.Copy(s.Text, id) }, html.Words("Copy "+what)),
		),
		html.El("p.hint", html.Text("b", d.page.CopyStatus(s.Text)).Attr("role", "status"), html.Words(" "+s.Help)),
	)
}

func (d *dialog) preview() html.Node {
	e, fragment := d.shared()
	src := "?" + link.Join(snippet.Figure(e).String(), fragment)
	// A new frame for each link, because steering the old one would add to the history.
	return html.Keyed(src, func() html.Node {
		return html.El(previewFrame(e)).Attr("src", src).Attr("title", "Preview of the figure").Attr("height", snippet.FrameHeight(e))
	})
}
