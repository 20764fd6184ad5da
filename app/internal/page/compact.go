package page

import (
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/setting"
	"ticklab/sim/share"
)

// compact is the view for a frame in somebody else's page.
func (p *Page) compact() html.Node {
	e := p.Experiment()
	page := html.El("main.page.compact",
		html.Text("h1.unseen", "ticklab"),
		p.noticeBoard(),
		html.El(".figure",
			stack(".banners", p.banners),
			p.caption(),
			p.lanes(),
			p.keyPad(),
			html.When(e.Shows(link.Scrubber), p.rewindBar),
			p.compactTransport(),
			stack(".panels", p.panels),
		),
		html.El(".dials", html.When(!e.Shows(link.Transport), p.corner), p.exposedControls()),
		html.When(p.figureLegend() != nil, p.figureLegend().Panel),
	)
	if e.Get(link.All, link.Show.Name) != "" || p.tab != nil {
		page.Class("shaped")
	}
	if !e.Shows(link.Readouts) {
		page.Class("bare")
	}
	return page
}

// compactTransport has the play buttons and the sentence.
func (p *Page) compactTransport() html.Node {
	if !p.Experiment().Shows(link.Transport) {
		return html.El(".transport.buttonless", p.storyLine())
	}
	return html.El(".transport", html.El(".buttons", p.playOrPause(), p.restartButton(), p.legendButton()), p.storyLine(), p.credit())
}

// corner has the buttons that even the barest figure needs. It lies under the picture,
// since any part of that may have words.
func (p *Page) corner() html.Node {
	return html.El(".corner", p.playOrPause(), p.legendButton(), p.credit())
}

func (p *Page) legendButton() html.Node {
	return html.When(p.figureLegend() != nil, p.figureLegend().Button)
}

// credit names the clock, and leads to the full page with things as they are now.
func (p *Page) credit() html.Node {
	e := p.Experiment()
	clock, out := e.Get(link.All, link.Clock.Name)+" clock", &wayOut{Start: e.String(), page: p}
	if p.state.Recorded {
		rec, _ := p.Player().Record()
		clock, out.Start, out.Wall, out.Events = "recorded", rec.Start.String(), rec.Wall, len(rec.Events)
	}
	return html.El("p.credit", html.Text("span", clock), out)
}

// wayOut is the link to the full page. Packing a recording is slow, so it is a
// component: go-app renders it again only when an exported field has changed.
type wayOut struct {
	app.Compo
	Start  string
	Wall   time.Duration
	Events int
	page   *Page
}

func (w *wayOut) Render() app.UI {
	address := w.page.browser.Link(share.FullPage(w.page.Player()))
	return html.Text("a", "Open in ticklab").Attr("href", address).Attr("target", "_blank").Attr("rel", "noopener")
}

// exposedControls holds the controls that the link's author chose.
func (p *Page) exposedControls() html.Node {
	e := p.Experiment()
	var controls []html.Node
	for _, c := range e.Controls() {
		if c.Lane != link.All && !slices.Contains(e.Lanes(), c.Lane) {
			continue
		}
		s := c.Narrow(e.Setting(c.Lane, c.Name))
		form := p.Form()
		form.Set = func(lane, _, raw string) { p.setWithin(s, lane, raw) }
		if c.Lane == link.All {
			controls = append(controls, form.Control(c.Lane, s, s.Label))
		} else {
			controls = append(controls, form.Control(c.Lane, s, strings.ToUpper(c.Lane)+": "+s.Label).Class("lane-"+c.Lane))
		}
	}
	return html.El(".controls.exposed", controls...)
}

// setWithin is [Page.Set] for a setting whose range an author may have narrowed.
func (p *Page) setWithin(s *setting.Setting, lane, raw string) {
	value, notice, err := s.Read(raw)
	if err != nil || notice.Problem == "" {
		p.Set(lane, s.Name, raw)
		return
	}
	p.Set(lane, s.Name, value)
	notice.Key = link.Key(lane, s.Name)
	p.notices = append(p.notices, notice)
}
