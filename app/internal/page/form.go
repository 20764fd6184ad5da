package page

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// Form builds the controls of an experiment from the declarations of its settings.
type Form struct {
	ID         string // starts the id of each control
	Experiment func() link.Experiment
	Set        func(lane, name, raw string)
	Recording  *sim.Record // whose settings they are, if any
}

func (f Form) id(lane string, s *setting.Setting) string {
	return f.ID + "-" + strings.ReplaceAll(link.Key(lane, s.Name), ".", "-")
}

// Control returns the labelled control of a setting.
func (f Form) Control(lane string, s *setting.Setting, label string) html.Element {
	caption := html.Text("label", label).Attr("for", f.id(lane, s))
	reason := f.whyInert(lane, s)
	inert := html.When(reason != "", func() html.Node { return html.Text("p.hint.inert", reason) })
	var control html.Element
	switch {
	case s.IsSwitch():
		control = html.El(".control", caption, f.toggle(lane, s), inert)
	case s.Kind == setting.Choice:
		control = html.El(".control", caption, f.Menu(lane, s), inert)
	case s.Kind == setting.Text || s.Kind == setting.Names:
		control = html.El(".control.text", caption, f.field(lane, s).ID(f.id(lane, s)).Attr("maxlength", int(s.Max)), inert)
	default:
		control = html.El(".control",
			caption,
			html.El("span.amount", f.numberField(lane, s, label), html.Text("span.unit", s.Unit)),
			html.When(s.Slider.Step > 0, func() html.Node { return f.slider(lane, s) }),
			inert,
		)
	}
	if lane != link.All && f.Experiment().Overrides(lane, s.Name) {
		control.Class("own")
	}
	return control.Attr("title", s.Help)
}

// Controls returns the controls of some settings.
func (f Form) Controls(lane string, settings []*setting.Setting) html.Element {
	nodes := make([]html.Node, len(settings))
	for i, s := range settings {
		nodes[i] = f.Control(lane, s, s.Label)
	}
	return html.El(".controls", nodes...)
}

// Group is [Form.Controls] under a title, or nothing if there are no settings.
func (f Form) Group(title, lane string, settings []*setting.Setting) html.Node {
	return html.When(len(settings) > 0, func() html.Node {
		return html.El("fieldset.group", html.Text("legend", title), f.Controls(lane, settings))
	})
}

// bind shows a setting's value in a form control, and sets it on an event.
func (f Form) bind(e html.Element, event, lane string, s *setting.Setting) html.Element {
	e.Attr("name", link.Key(lane, s.Name))
	return html.On(html.Value(e, f.Experiment().Get(lane, s.Name)), event, f.id(lane, s), func(ev app.Event) {
		f.Set(lane, s.Name, html.Typed(ev))
		// What was typed may have been refused, which changes no state to redraw from.
		html.Put(ev.Get("target"), f.Experiment().Get(lane, s.Name))
	})
}

// Menu returns the bare menu of a choice.
func (f Form) Menu(lane string, s *setting.Setting) html.Element {
	var options []html.Node
	if s.Name == link.Loop.Name {
		options = loopGroups(f.Experiment().Catalog().Loops())
	} else {
		for _, o := range s.Options {
			options = append(options, option(o.Name, o.Label))
		}
	}
	return f.bind(html.El("select", options...), "change", lane, s).ID(f.id(lane, s))
}

func option(value, label string) html.Node { return html.Text("option", label).Attr("value", value) }

// loopGroups returns the options of the loop menu, by family.
func loopGroups(kinds []loop.Kind) (groups []html.Node) {
	titles := map[loop.Family]string{loop.Basic: "The three basics", loop.Technique: "Other techniques", loop.Engine: "Engines"}
	for _, family := range []loop.Family{loop.Basic, loop.Technique, loop.Engine} {
		var options []html.Node
		for _, k := range kinds {
			if k.Family == family {
				options = append(options, option(k.Name, k.Label))
			}
		}
		groups = append(groups, html.El("optgroup", options...).Attr("label", titles[family]))
	}
	return groups
}

func (f Form) toggle(lane string, s *setting.Setting) html.Element {
	on, next := f.Experiment().Get(lane, s.Name) == s.Options[1].Name, s.Options[1].Name
	if on {
		next = s.Options[0].Name
	}
	return html.Button(".switch", f.id(lane, s)+next, func() { f.Set(lane, s.Name, next) }).
		ID(f.id(lane, s)).Attr("role", "switch").Aria("checked", strconv.FormatBool(on))
}

func (f Form) field(lane string, s *setting.Setting) html.Element {
	return f.bind(html.El("input").Attr("type", "text").Attr("autocomplete", "off"), "change", lane, s)
}

// numberField is a text field, so that it takes "59,94" and "50ms" as a link does.
func (f Form) numberField(lane string, s *setting.Setting, label string) html.Element {
	field := f.field(lane, s).Attr("inputmode", "decimal")
	if s.Slider.Step > 0 {
		return field.Aria("label", label+": exact value, "+s.Range())
	}
	return field.ID(f.id(lane, s))
}

func (f Form) slider(lane string, s *setting.Setting) html.Element {
	text := f.Experiment().Get(lane, s.Name)
	value := number.Value(text)
	return f.bind(html.Slider(s.Slider.Min, s.Slider.Max, s.Slider.Step, value), "input", lane, s).
		ID(f.id(lane, s)).Aria("valuetext", text+" "+s.Unit)
}
