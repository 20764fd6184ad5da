package page

import (
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
)

// compact is the view for a frame in somebody else's page.
func (p *Page) compact() html.Node {
	e := p.experiment()
	full := e.Unset(link.All, link.Embed.Name).Unset(link.All, link.Controls.Name)
	return html.El("main.page.compact",
		html.Text("h1.unseen", "ticklab"),
		p.noticeBoard(),
		html.El(".figure", p.lanes(false), p.transport(false)),
		p.exposedControls(),
		html.El("p.credit",
			html.Text("span", e.Get(link.All, link.Clock.Name)+" clock"),
			html.Text("a", "Open in ticklab").Attr("href", p.browser.Link(full.String())).Attr("target", "_blank").Attr("rel", "noopener"),
		),
	)
}

// exposedControls holds the controls that the link's author chose.
func (p *Page) exposedControls() html.Node {
	e := p.experiment()
	var controls []html.Node
	for key := range strings.SplitSeq(e.Get(link.All, link.Controls.Name), ",") {
		lane, name := link.SplitKey(key)
		if s := e.Setting(lane, name); s != nil && lane == link.All {
			controls = append(controls, p.control(lane, s, s.Label))
		} else if s != nil {
			controls = append(controls, p.control(lane, s, strings.ToUpper(lane)+": "+s.Label))
		}
	}
	return html.El(".controls.exposed", controls...)
}
