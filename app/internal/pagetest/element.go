package pagetest

import (
	"reflect"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Element is a tag of the page, or a piece of its text.
type Element struct {
	Tag   string // empty for text
	Attrs map[string]string

	words    string
	children []*Element
	handlers map[string]app.EventHandler
}

// read renders a node. go-app offers no way to look at one outside a browser, so this
// reads its private fields.
func read(node app.UI) *Element {
	if component, ok := node.(app.Composer); ok {
		return read(component.Render())
	}
	v := reflect.ValueOf(node).Elem()
	if !v.FieldByName("tag").IsValid() {
		return &Element{words: v.FieldByName("value").String()}
	}
	e := &Element{Tag: v.FieldByName("tag").String(), Attrs: map[string]string{}, handlers: map[string]app.EventHandler{}}
	for name, value := range v.FieldByName("attributes").Seq2() {
		e.Attrs[name.String()] = value.String()
	}
	for name, handler := range exposed(v.FieldByName("eventHandlers")).Seq2() {
		addressable := reflect.New(handler.Type()).Elem()
		addressable.Set(handler)
		e.handlers[name.String()] = exposed(addressable.FieldByName("goHandler")).Interface().(app.EventHandler)
	}
	for _, child := range exposed(v.FieldByName("children")).Interface().([]app.UI) {
		e.children = append(e.children, read(child))
	}
	return e
}

func exposed(field reflect.Value) reflect.Value {
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}

func (e *Element) each(visit func(*Element)) {
	visit(e)
	for _, child := range e.children {
		child.each(visit)
	}
}

// String returns the element's words, with single spaces between them.
func (e *Element) String() string { return e.text() }

func (e *Element) text() string {
	var words []string
	e.each(func(part *Element) { words = append(words, strings.Fields(part.words)...) })
	return strings.Join(words, " ")
}

// Child returns the first element with a tag inside this one, or nil.
func (e *Element) Child(tag string) (found *Element) {
	e.each(func(part *Element) {
		if found == nil && part.Tag == tag {
			found = part
		}
	})
	return found
}

var controlEvents = []string{"click", "change", "input"}

// Find is [Reader.Find] within an element.
func (e *Element) Find(name string) (found []*Element) {
	e.each(func(part *Element) {
		if part.matches(name) {
			found = append(found, part)
		}
	})
	return found
}

// Controls returns all that takes a click or a value and is not hidden. While a dialog
// is open, that is only what is in it.
func (e *Element) Controls() []*Element {
	if dialog := e.Child("dialog"); dialog != nil && len(dialog.children) > 0 {
		return dialog.controls()
	}
	return e.controls()
}

func (e *Element) controls() (found []*Element) {
	if e.Attrs["hidden"] != "" {
		return nil
	}
	if slices.ContainsFunc(controlEvents, func(event string) bool { return e.handlers[event] != nil }) {
		found = append(found, e)
	}
	for _, child := range e.children {
		found = append(found, child.controls()...)
	}
	return found
}

// Options returns the values that a menu offers.
func (e *Element) Options() (values []string) {
	e.each(func(part *Element) {
		if part.Tag == "option" {
			values = append(values, part.Attrs["value"])
		}
	})
	return values
}

// Value returns what a form control shows.
func (e *Element) Value() string { return e.Attrs["data-value"] }

func (e *Element) matches(name string) bool {
	switch name[0] {
	case '#':
		return e.Attrs["id"] == name[1:]
	case '.':
		return slices.Contains(strings.Fields(e.Attrs["class"]), name[1:])
	}
	return e.Attrs["aria-label"] == name || (e.Tag == "button" || e.Tag == "a") && e.text() == name
}

func (e *Element) raise(event string, fields map[string]any) bool {
	handler := e.handlers[event]
	if handler != nil {
		handler(app.Context{}, app.Event{Value: object{Value: app.Null(), fields: fields}})
	}
	return handler != nil
}

// object stands in for an event, for its target, and for each field of either.
type object struct {
	app.Value
	fields map[string]any
	value  any
}

func (o object) Get(name string) app.Value { return object{o.Value, o.fields, o.fields[name]} }
func (o object) String() string            { return as[string](o.value) }
func (o object) Bool() bool                { return as[bool](o.value) }
func (o object) Int() int                  { return as[int](o.value) }
func (o object) Float() float64            { return as[float64](o.value) }

// as returns the zero value for a field that the test left out.
func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}
