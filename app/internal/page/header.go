package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/share"
)

type copyState int

const (
	copyIdle copyState = iota
	copyDone
	copyDenied
)

func (p *Page) header() html.Node {
	label, icon := "Copy link", "link"
	if p.copying == copyDone {
		label, icon = "Copied", "tick"
	}
	var buttons []html.Node
	for _, d := range p.dialogs {
		buttons = append(buttons, html.Button(".quiet", d.Name, func() { p.Show(d.Name) }, html.Words(d.Name)).Aria("haspopup", "dialog"))
	}
	return html.El("header.masthead",
		html.Text("h1", "ticklab"),
		html.Text("p.tagline", "One game, different loops. Slow the machine and see which breaks."),
		html.El("nav", buttons...).Aria("label", "More to do"),
		html.Button(".copy", "copy", p.copyLink, html.Icon(icon), html.Text("span", label).Aria("live", "polite")),
	)
}

// ownLink is the query of what is on screen. A recording needs its frames too, if
// they fit in a link.
func (p *Page) ownLink() string {
	if p.state.Recorded {
		rec, _ := p.Player().Record()
		if packed := share.Pack(rec); len(packed) <= share.LongLink {
			return packed
		}
	}
	return p.Experiment().String()
}

func (p *Page) copyLink() {
	p.browser.Copy(p.browser.Link(p.ownLink()), func(copied bool) {
		p.copying = copyDenied
		if copied {
			p.copying = copyDone
			p.after(2*time.Second, func() {
				if p.copying == copyDone {
					p.copying = copyIdle
				}
			})
		}
		p.Redraw()
	})
}

func (p *Page) after(d time.Duration, do func()) {
	if p.ctx != nil {
		p.ctx.After(d, func(app.Context) { do() })
	}
}
