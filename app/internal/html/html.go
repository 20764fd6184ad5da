// Package html is a thin layer over go-app's generic element.
//
// go-app has a type with a hundred methods for each tag, and every tag that is
// used adds them all to the module that readers download. This uses only one.
package html

import (
	"strconv"
	"strings"

	"ticklab/sim/number"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Node is anything that can be a child. A nil Node is left out.
type Node = app.UI

// Element is a tag under construction.
type Element = app.HTMLElem

// El makes an element from "tag.class.class". The tag defaults to div.
func El(selector string, children ...Node) Element {
	tag, classes, _ := strings.Cut(selector, ".")
	if tag == "" {
		tag = "div"
	}
	e := app.Elem(tag)
	if classes != "" {
		e.Class(strings.ReplaceAll(classes, ".", " "))
	}
	kept := make([]Node, 0, len(children))
	for _, child := range children {
		if child != nil {
			kept = append(kept, child)
		}
	}
	return e.Body(kept...)
}

// Text makes an element that holds only text. Text is never read as markup.
func Text(selector, text string) Element { return El(selector, app.Text(text)) }

// Words is text beside other children.
func Words(text string) Node { return app.Text(text) }

// When returns the node, or an empty placeholder. go-app matches children by
// position, so a child that vanished would make it rebuild the ones after it and
// lose the keyboard's focus.
func When(condition bool, node func() Node) Node {
	if condition {
		return node()
	}
	return app.Text("")
}

// On adds an event handler. go-app takes two closures of the same code to be the
// same handler, so key must differ whenever what the closure captures does.
func On(e Element, event, key string, handler func(app.Event)) Element {
	return e.On(event, func(_ app.Context, ev app.Event) { Guard(func() { handler(ev) }) }, app.EventScope(key))
}

// Guard runs each event handler. The page replaces it with one that survives a panic.
var Guard = func(handle func()) { handle() }

// Button makes a button; key is as for [On].
func Button(classes, key string, click func(), children ...Node) Element {
	return On(El("button"+classes, children...).Attr("type", "button"), "click", key, func(app.Event) { click() })
}

// Link makes a link that the page follows itself, unless the reader asks for a new tab.
func Link(text, address string, follow func()) Element {
	return On(Text("a", text).Attr("href", address), "click", address, func(ev app.Event) {
		if !ev.Get("ctrlKey").Bool() && !ev.Get("metaKey").Bool() && !ev.Get("shiftKey").Bool() {
			ev.PreventDefault()
			follow()
		}
	})
}

// IconButton makes a button that shows an icon and is named by its label.
func IconButton(icon, label string, click func()) Element {
	return Button(".icon-button", label, click, Icon(icon)).Aria("label", label).Attr("title", label)
}

// Icon shows one of the style sheet's icons.
func Icon(name string) Element { return El("span.icon.icon-"+name).Aria("hidden", "true") }

// Disabled marks a control as unavailable, but leaves it able to keep the focus.
func Disabled(e Element, disabled bool) Element {
	return e.Aria("disabled", strconv.FormatBool(disabled))
}

// Value gives a form control its value, which takes effect in [SyncValues].
func Value(e Element, value string) Element { return e.Attr("data-value", value) }

// SyncValues puts each [Value] into its control; call it after rendering. go-app
// sets attributes in random order, so a slider's value could otherwise be clamped
// by a range that was not set yet. Text that is being typed is left alone.
func SyncValues() {
	document := app.Window().Get("document")
	controls, focused := document.Call("querySelectorAll", "[data-value]"), document.Get("activeElement")
	for i := range controls.Length() {
		control := controls.Index(i)
		typing := control.Equal(focused) && control.Get("type").String() == "text" && !control.Get("value").Equal(control.Get(lastPut))
		if !typing {
			Put(control, control.Call("getAttribute", "data-value").String())
		}
	}
}

// lastPut is the property in which a control keeps what [Put] gave it. Any other value was typed.
const lastPut = "ticklabValue"

// Put shows a value in a form control at once.
func Put(control app.Value, value string) {
	control.Set("value", value)
	control.Set(lastPut, value)
}

// Typed returns the value of the control that raised an event.
func Typed(ev app.Event) string { return ev.Get("target").Get("value").String() }

// Selectable makes a field show text that is there to be copied by hand.
func Selectable(field Element, text string) Element {
	return On(Value(field.Attr("readonly", true), text), "focus", "", func(ev app.Event) { ev.Get("target").Call("select") })
}

// Pressed marks a button that stays down.
func Pressed(e Element, down bool) Element { return e.Aria("pressed", strconv.FormatBool(down)) }

// Opens marks a button as the one that shows and hides the element with an id.
func Opens(button Element, id string, open bool) Element {
	return button.Aria("controls", id).Aria("expanded", strconv.FormatBool(open))
}

// Hidden hides an element, and keeps it ready to be shown.
func Hidden(e Element, hidden bool) Element {
	if hidden {
		e.Attr("hidden", true)
	}
	return e
}

// Keyed returns a node that is built afresh, and not updated, when its key changes.
func Keyed(key string, view func() Node) Node { return &keyed{Key: key, View: view} }

type keyed struct {
	app.Compo
	Key  string
	View func() Node
}

func (k *keyed) CompoID() string { return k.Key }
func (k *keyed) Render() app.UI  { return k.View() }

// Slider makes a range input.
func Slider(least, most, step, value float64) Element {
	text := number.Exact
	filled := min(max((value-least)/max(most-least, step), 0), 1)
	return Value(El("input"), text(value)).Attr("type", "range").
		Attr("min", text(least)).Attr("max", text(most)).Attr("step", text(step)).Attr("style", "--filled:"+text(filled))
}

// Notice shows a message, with perhaps a button beside it.
func Notice(body, action Node) Node { return El(".notice", Icon("info"), body, action) }
