package page

import (
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/share"
)

// compact is the view for a frame in somebody else's page.
func (p *Page) compact() html.Node {
	return html.El("main.page.compact",
		html.Text("h1.unseen", "ticklab"),
		p.noticeBoard(),
		p.figure(false),
		p.exposedControls(),
	)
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
	for key := range strings.SplitSeq(e.Get(link.All, link.Controls.Name), ",") {
		lane, name := link.SplitKey(key)
		if s := e.Setting(lane, name); s != nil && lane == link.All {
			controls = append(controls, p.Form().Control(lane, s, s.Label))
		} else if s != nil && slices.Contains(e.Lanes(), lane) {
			controls = append(controls, p.Form().Control(lane, s, strings.ToUpper(lane)+": "+s.Label))
		}
	}
	return html.El(".controls.exposed", controls...)
}
