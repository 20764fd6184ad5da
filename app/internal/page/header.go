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

// ownLink is the query of what is on screen, with the frames of a recording.
func (p *Page) ownLink() string {
	if p.state.Recorded {
		rec, _ := p.Player().Record()
		return share.Pack(rec)
	}
	return p.Experiment().String()
}

func (p *Page) copyLink() {
	query := p.ownLink()
	if len(query) > share.LongLink {
		p.notices = []string{"This recording is too long for a link. Share can save it as a file, or choose a shorter stretch in Your frames."}
		return
	}
	p.browser.Copy(p.browser.Link(query), func(copied bool) {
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
