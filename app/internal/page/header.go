package page

import (
	"slices"

	"ticklab/app/internal/html"
	"ticklab/sim/setting"
	"ticklab/sim/share"
)

// linkField is the id of the field that shows a link which could not be copied.
const linkField = "link-text"

func (p *Page) header() html.Node {
	label, icon := "Copy link", "link"
	if p.copying.field == linkField && !p.copying.denied {
		label, icon = "Copied", "tick"
	}
	var buttons []html.Node
	for _, d := range p.dialogs {
		if !slices.ContainsFunc(p.own, func(e entry) bool { return e.name == d.Name }) {
			buttons = append(buttons, html.Button(".quiet", d.Name, func() { p.Show(d.Name) }, html.Words(d.Name)).Aria("haspopup", "dialog"))
		}
	}
	for _, e := range p.own {
		buttons = append(buttons, html.Button(".quiet", e.name, e.pick, html.Words(e.name)).Attr("title", e.help))
	}
	return html.El("header.masthead",
		html.Text("h1", "ticklab"),
		html.Text("p.tagline", "One game, different loops. Slow the machine and see which breaks."),
		html.El("nav", buttons...).Aria("label", "More to do"),
		html.Button(".copy", "copy", p.copyLink, html.Icon(icon), html.Text("span", label).Aria("live", "polite")),
	)
}

// copyLink copies the address of what is on screen, with the frames of a recording.
func (p *Page) copyLink() {
	query, fits := p.Experiment().String(), true
	if p.state.Recorded {
		rec, _ := p.Player().Record()
		query, fits = share.PackWithin(rec, share.LongLink)
	}
	if !fits {
		p.notices = setting.Notices{{Problem: "This recording is too long for a link. Share can save it as a file, or choose a shorter stretch in Your frames."}}
		return
	}
	p.Copy(p.browser.Link(query), linkField)
}
