package page

import (
	"slices"
	"strings"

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
	clock, query := e.Get(link.All, link.Clock.Name)+" clock", share.Standalone(e).String()
	if p.state.Recorded {
		rec, _ := p.Player().Record()
		rec.Start = share.Standalone(rec.Start)
		clock, query = "recorded", share.Pack(rec)
	}
	return html.El("p.credit",
		html.Text("span", clock),
		html.Text("a", "Open in ticklab").Attr("href", p.browser.Link(query)).Attr("target", "_blank").Attr("rel", "noopener"),
	)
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
