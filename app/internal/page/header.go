package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
)

// header is the masthead. The last dialog's button stands apart, after the "Your own" menu.
func (p *Page) header() html.Node {
	var buttons []html.Node
	for _, d := range p.dialogs {
		if !slices.ContainsFunc(p.own, func(e entry) bool { return e.name == d.Name }) {
			buttons = append(buttons, html.Button(".quiet", d.Name, func() { p.Show(d.Name) }, html.Words(d.Name)).Aria("haspopup", "dialog"))
		}
	}
	if len(p.own) > 0 {
		buttons = slices.Insert(buttons, max(len(buttons)-1, 0), p.ownMenu())
	}
	return html.El("header.masthead", html.Text("h1", "ticklab"), html.El("nav", buttons...).Aria("label", "More to do"))
}

func (p *Page) ownMenu() html.Node {
	const id, buttonID = "own-menu", "own-button"
	var entries []html.Node
	for _, e := range p.own {
		pick := func() {
			p.menu = false
			// The entry is about to be hidden, and a dialog gives the focus back to where it was.
			focusNow(buttonID)
			e.pick()
		}
		entries = append(entries, html.El("li", html.Button(".quiet", e.name, pick, html.Words(e.name)), html.Text("p.hint", e.help)))
	}
	toggle := func() { p.menu = !p.menu }
	return html.El(".own-menu",
		html.Opens(html.Button(".quiet", id, toggle, html.Words("Your own"), html.Icon("down")), id, p.menu).ID(buttonID),
		html.Hidden(html.On(html.El(".backdrop"), "click", "", func(app.Event) { toggle() }), !p.menu),
		html.Hidden(html.El("ul.panel", entries...).ID(id), !p.menu),
	)
}
