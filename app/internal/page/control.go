package page

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

func controlID(lane, name string) string {
	return "set-" + strings.ReplaceAll(link.Key(lane, name), ".", "-")
}

// control builds the labelled control of a setting from its declaration.
func (p *Page) control(lane string, s *setting.Setting, label string) html.Element {
	caption := html.Text("label", label).Attr("for", controlID(lane, s.Name))
	var control html.Element
	if s.Kind == setting.Choice {
		control = html.El(".control", caption, p.menu(lane, s))
	} else {
		control = html.El(".control",
			caption,
			html.El("span.amount", p.numberField(lane, s, label), html.Text("span.unit", s.Unit)),
			html.When(s.Slider.Step > 0, func() html.Node { return p.slider(lane, s) }),
		)
	}
	if lane != link.All && p.experiment().Overrides(lane, s.Name) {
		control.Class("own")
	}
	return control.Attr("title", s.Help)
}

func (p *Page) controls(lane string, settings []*setting.Setting) html.Element {
	nodes := make([]html.Node, len(settings))
	for i, s := range settings {
		nodes[i] = p.control(lane, s, s.Label)
	}
	return html.El(".controls", nodes...)
}

// bind shows a setting's value in a form control, and sets it on an event.
func (p *Page) bind(e html.Element, event, lane string, s *setting.Setting) html.Element {
	return html.On(html.Value(e, p.experiment().Get(lane, s.Name)), event, link.Key(lane, s.Name), func(ev app.Event) {
		p.set(lane, s.Name, html.Typed(ev))
		// What was typed may have been refused, which changes no state to redraw from.
		ev.Get("target").Set("value", p.experiment().Get(lane, s.Name))
	})
}

func (p *Page) menu(lane string, s *setting.Setting) html.Element {
	options := make([]html.Node, len(s.Options))
	for i, o := range s.Options {
		options[i] = html.Text("option", o.Label).Attr("value", o.Name)
	}
	return p.bind(html.El("select", options...), "change", lane, s).
		ID(controlID(lane, s.Name)).Attr("name", link.Key(lane, s.Name))
}

// numberField is a text field, so that it takes "59,94" and "50ms" as a link does.
func (p *Page) numberField(lane string, s *setting.Setting, label string) html.Element {
	field := html.El("input").Attr("type", "text").Attr("inputmode", "decimal").Attr("autocomplete", "off")
	if s.Slider.Step > 0 {
		field.Aria("label", label+": exact value, "+s.Range())
	} else {
		field.ID(controlID(lane, s.Name))
	}
	return p.bind(field, "change", lane, s)
}

func (p *Page) slider(lane string, s *setting.Setting) html.Element {
	text := p.experiment().Get(lane, s.Name)
	value, _ := strconv.ParseFloat(text, 64)
	filled := min(max((value-s.Slider.Min)/(s.Slider.Max-s.Slider.Min), 0), 1)
	return p.bind(html.El("input"), "input", lane, s).
		ID(controlID(lane, s.Name)).Attr("name", link.Key(lane, s.Name)).Attr("type", "range").
		Attr("min", setting.Format(s.Slider.Min)).Attr("max", setting.Format(s.Slider.Max)).Attr("step", setting.Format(s.Slider.Step)).
		Attr("style", "--filled:"+setting.Format(filled)).Aria("valuetext", text+" "+s.Unit)
}
