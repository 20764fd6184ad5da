package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// picture is where the painter draws a lane. If the scene takes input, it is a button.
func (p *Page) picture(index int, name string) html.Node {
	kind := p.Experiment().Scene()
	canvas := html.El("ticklab-canvas").Attr("data-index", strconv.Itoa(index))
	switch {
	case p.Compact() && p.tab != nil, !p.shows(link.Picture) && !p.shows(link.Strip):
		// The driver plays only while the page has a canvas. Nothing is drawn on one with this index.
		return html.El(".no-picture", html.El("ticklab-canvas").Attr("data-index", "99"))
	case !p.shows(link.Picture):
		return html.El(".only-strip", canvas).Attr("role", "img").Aria("label", laneLabel(name)+": recent frame times")
	case kind.Tap == "" && len(kind.Keys) == 0:
		return html.El(".picture", canvas).Attr("role", "img").Aria("label", laneLabel(name)+": "+kind.Help)
	}
	label := kind.Tap
	if len(kind.Keys) > 0 {
		label = "steer with " + keyNames(kind.Keys)
	}
	button := html.El("button.picture", canvas).Attr("type", "button").Aria("label", laneLabel(name)+": "+label)
	if p.DressPicture != nil {
		p.DressPicture(button)
	}
	return html.On(p.takeKeys(button, ""), "click", name, func(ev app.Event) {
		in := scene.Input{Action: scene.Tap, X: 0.5, Y: 0.5}
		if byPointer := ev.Get("detail").Int() > 0; byPointer {
			box := ev.Get("target").Call("getBoundingClientRect")
			width, height := box.Get("width").Float(), p.Player().Run().SceneHeight(box.Get("height").Float())
			in.X, in.Y = ev.Get("offsetX").Float()/width, ev.Get("offsetY").Float()/height
			if p.OnTap != nil && p.OnTap(index, in, width, height) {
				return
			}
			if aim := p.Experiment().Scene().Aim; aim != nil {
				in = aim(in, width, height)
			}
		}
		if p.Experiment().Scene().Tap != "" {
			p.Input(in)
		}
	})
}

// Input passes the reader's action to the scene, or says why it cannot.
func (p *Page) Input(in scene.Input) {
	if !p.Player().TakesInput() {
		p.tell("An exact run plays back what was done in it, so it takes no taps or keys.")
	}
	p.Player().Input(in)
}
