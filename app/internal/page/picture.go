package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/scene"
)

// keys maps the keyboard to a scene's actions. They work only while a picture has
// the focus, so that arrows still scroll the page and move sliders.
var keys = map[string]scene.Action{
	"ArrowLeft": scene.Left, "a": scene.Left, "ArrowRight": scene.Right, "d": scene.Right,
	"ArrowUp": scene.Jump, "w": scene.Jump, " ": scene.Jump,
}

// picture is where the painter draws a lane. If the scene takes input, it is a button.
func (p *Page) picture(index int, name string) html.Node {
	kind := p.Experiment().Scene()
	canvas := html.El("ticklab-canvas").Attr("data-index", strconv.Itoa(index))
	if kind.Tap == "" && len(kind.Keys) == 0 {
		return html.El(".picture", canvas).Attr("role", "img").Aria("label", laneLabel(name)+": "+kind.Help)
	}
	label := kind.Tap
	if len(kind.Keys) > 0 {
		label = "steer with the arrow keys and Space"
	}
	button := html.El("button.picture", canvas).Attr("type", "button").Aria("label", laneLabel(name)+": "+label)
	return html.On(p.takeKeys(button), "click", name, func(ev app.Event) {
		in := scene.Input{Action: scene.Tap, X: 0.5, Y: 0.5}
		if byPointer := ev.Get("detail").Int() > 0; byPointer {
			box := ev.Get("target").Call("getBoundingClientRect")
			width, height := box.Get("width").Float(), p.Player().Run().SceneHeight(box.Get("height").Float())
			in.X, in.Y = ev.Get("offsetX").Float()/width, ev.Get("offsetY").Float()/height
			if p.OnTap != nil && p.OnTap(index, in, width, height) {
				return
			}
		}
		if p.Experiment().Scene().Tap != "" {
			p.Player().Input(in)
		}
	})
}

func (p *Page) takeKeys(e html.Element) html.Element {
	for event, released := range map[string]bool{"keydown": false, "keyup": true} {
		html.On(e, event, "", func(ev app.Event) {
			action := keys[ev.Get("key").String()]
			if slices.Contains(p.Experiment().Scene().Keys, action) && !ev.Get("ctrlKey").Bool() && !ev.Get("metaKey").Bool() && !ev.Get("altKey").Bool() {
				ev.PreventDefault()
				p.hold(action, !released)
			}
		})
	}
	return html.On(e, "blur", "", func(app.Event) {
		for action := range p.held {
			p.hold(action, false)
		}
	})
}

// hold passes on a key's going down or coming up, but not its repeats.
func (p *Page) hold(action scene.Action, down bool) {
	if p.held[action] != down {
		p.held[action] = down
		p.Player().Input(scene.Input{Action: action, Released: !down})
	}
}

// keyPad is the scene's keys, for fingers and mice.
func (p *Page) keyPad() html.Node {
	actions := p.Experiment().Scene().Keys
	return html.When(len(actions) > 0, func() html.Node {
		var buttons []html.Node
		for _, action := range actions {
			button := html.Text("button", strings.ToUpper(string(action[:1]))+string(action[1:])).Attr("type", "button")
			for event, down := range map[string]bool{"pointerdown": true, "pointerup": false, "pointerleave": false, "pointercancel": false} {
				html.On(button, event, string(action), func(app.Event) { p.hold(action, down) })
			}
			buttons = append(buttons, p.takeKeys(button))
		}
		return html.El(".keys", append(buttons, html.Text("p.hint", "or click a lane, then use the arrows and Space"))...)
	})
}
