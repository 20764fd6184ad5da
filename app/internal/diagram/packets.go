package diagram

import (
	"ticklab/app/internal/html"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/picture/view"
)

// packets returns the diagram of a lane's network.
func packets() diagram {
	var picture view.Packets
	return diagram{
		view: "packets", name: "Packets", slow: "0.2", foot: (*tab).offerNetwork, offered: (*tab).networked,
		about: "Time runs along each machine, and each slanted line is a packet. The gold line follows one input.",
		draw: func(s *view.Subject, l *display.List, width, height float64) {
			picture.Subject = s
			picture.Draw(l, width, height)
		},
		key: func(s *view.Subject, k *display.Key) {
			picture.Subject = s
			picture.Key(k)
		},
		words: func(s *view.Subject) string {
			picture.Subject = s
			return picture.Words()
		},
	}
}

func (t *tab) networked() bool {
	_, ok := t.page.Player().Run().Network(t.page.Picked())
	return ok
}

// offerNetwork leads to a scene with packets, if this one has none.
func (t *tab) offerNetwork() html.Node {
	return html.When(!t.networked(), func() html.Node {
		show := func() { t.page.Set(link.All, link.Scene.Name, "duel") }
		return html.El(".diagram-foot", html.Button("", "duel", show, html.Words("Show a network duel")))
	})
}
