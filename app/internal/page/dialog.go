package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
)

// Show opens the dialog with a name, or with none closes the one that is open.
func (p *Page) Show(name string) {
	p.menu = false
	p.cover(&p.dialog, named(p.dialogs, name))
}

// Dismiss closes the dialog and any room, and leaves the player as it is.
func (p *Page) Dismiss() {
	p.resume = false
	p.Enter("")
}

func (p *Page) dialogFrame() html.Node {
	frame := html.El("dialog").ID("dialog")
	if d := p.dialog; d != nil {
		frame.Aria("label", d.Name).Body(
			html.El(".dialog-head", html.Text("h2", d.Name), html.IconButton("close", "Close", func() { p.Show("") })),
			html.Keyed(d.Name, d.View),
		)
	}
	return html.On(frame, "close", "", func(ev app.Event) {
		// The event comes late. If it is of our own closing, another dialog may be on its way.
		if p.modal && !ev.Get("target").Get("open").Bool() {
			p.Show("")
		}
	})
}

func (p *Page) syncDialog() {
	element, was := app.Window().GetElementByID("dialog"), p.modal
	p.modal = p.dialog != nil && element.Truthy()
	switch {
	case p.modal == was || !element.Truthy():
	case p.modal:
		element.Call("showModal")
	default:
		element.Call("close")
	}
}
