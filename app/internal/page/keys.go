package page

import (
	"maps"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// keys maps the keyboard to a scene's actions. They work only while a picture or the key
// pad has the focus, so that arrows still scroll the page and move sliders. A key goes by
// its place, since its letter changes with Shift between going down and coming up.
var keys = map[string]scene.Action{
	"ArrowLeft": scene.Left, "KeyA": scene.Left, "ArrowRight": scene.Right, "KeyD": scene.Right,
	"ArrowUp": scene.Jump, "KeyW": scene.Jump, "Space": scene.Jump,
	"KeyX": scene.Fire, "KeyF": scene.Fire, "Enter": scene.Fire,
}

// takeKeys lets an element steer the scene. If it is the button of an action, Enter
// and Space hold that action down.
func (p *Page) takeKeys(e html.Element, own scene.Action) html.Element {
	for event, down := range map[string]bool{"keydown": true, "keyup": false} {
		html.On(e, event, string(own), func(ev app.Event) {
			key := ev.Get("code").String()
			action := keys[key]
			if own != "" && (key == "Enter" || key == "NumpadEnter" || key == "Space") {
				action = own
			}
			shortcut := down && (ev.Get("ctrlKey").Bool() || ev.Get("metaKey").Bool() || ev.Get("altKey").Bool())
			if slices.Contains(p.Experiment().Scene().Keys, action) && !shortcut {
				ev.PreventDefault()
				p.hold(key, action, down)
			}
		})
	}
	return html.On(e, "blur", "", func(app.Event) {
		for holder, action := range p.held {
			if holder != pointer(action) { // a press on another button is what moved the focus
				p.hold(holder, action, false)
			}
		}
	})
}

// hold notes that a key or a pointer has gone down or come up. The scene hears of an
// action's first holder and of its last.
func (p *Page) hold(holder string, action scene.Action, down bool) {
	isHeld := func() bool { return slices.Contains(slices.Collect(maps.Values(p.held)), action) }
	was := isHeld()
	if down {
		p.held[holder] = action
	} else {
		delete(p.held, holder)
	}
	if isHeld() != was {
		p.Input(scene.Input{Action: action, Released: was})
	}
}

// pointer names the finger or the mouse that holds an action's button.
func pointer(action scene.Action) string { return "pointer on " + string(action) }

// keyPad is the scene's keys, for fingers and mice.
func (p *Page) keyPad() html.Node {
	actions := p.Experiment().Scene().Keys
	return html.When(len(actions) > 0 && p.shows(link.Transport), func() html.Node {
		var buttons []html.Node
		for _, action := range actions {
			buttons = append(buttons, p.keyButton(action))
		}
		return html.El(".keys", append(buttons, html.Text("p.hint.by-keys", "or click a lane, then use "+keyNames(actions)))...)
	})
}

// keyNames says which keys of the keyboard work a scene's actions.
func keyNames(actions []scene.Action) string {
	if slices.Contains(actions, scene.Fire) {
		return "the arrows, Space to jump and X to fire"
	}
	return "the arrows and Space"
}

func (p *Page) keyButton(action scene.Action) html.Node {
	button := html.Text("button", strings.ToUpper(string(action[:1]))+string(action[1:])).Attr("type", "button")
	for event, down := range map[string]bool{"pointerdown": true, "pointerup": false, "pointerleave": false, "pointercancel": false} {
		html.On(button, event, string(action), func(app.Event) { p.hold(pointer(action), action, down) })
	}
	return p.takeKeys(button, action)
}
