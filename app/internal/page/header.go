package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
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
	return html.El("header.masthead",
		html.Text("h1", "ticklab"),
		html.Text("p.tagline", "One game under different loops. Slow the machine and see which one breaks."),
		html.Button(".copy", "copy", p.copyLink, html.Icon(icon), html.Text("span", label).Aria("live", "polite")),
	)
}

func (p *Page) copyLink() {
	p.browser.Copy(p.browser.Link(p.query), func(copied bool) {
		p.copying = copyDenied
		if copied {
			p.copying = copyDone
			p.after(2*time.Second, func() {
				if p.copying == copyDone {
					p.copying = copyIdle
				}
			})
		}
		p.redraw()
	})
}

func (p *Page) after(d time.Duration, do func()) {
	if p.ctx != nil {
		p.ctx.After(d, func(app.Context) { do() })
	}
}
