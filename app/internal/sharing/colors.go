package sharing

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/host"
	"ticklab/app/internal/html"
	"ticklab/sim/display"
	"ticklab/sim/link"
)

// colorChoice gives the figure the colours of the page that it will stand in.
func (d *dialog) colorChoice() html.Node {
	var fields []html.Node
	for _, lane := range d.draft.Lanes() {
		fields = append(fields, d.colorField(lane, "Lane "+strings.ToUpper(lane), display.LaneInk(lane)))
	}
	fields = append(fields, d.colorField("ink", "Text", display.Text), d.colorField("alarm", "Faults", display.Alarm))
	isClear, other := d.draft.ClearGround(), ""
	if !isClear {
		other = "clear"
		fields = append(fields, d.colorField("ground", "Ground", display.Paper))
	}
	toggle := html.Button("", "ground"+other, func() { d.setColor("ground", other) }, html.Words("Clear ground"))
	reset := html.Button("", "colors", func() { d.stage(d.draft.Unset(link.All, link.Colors.Name)) }, html.Words("Usual colours"))
	return html.El("fieldset.group",
		html.Text("legend", "Colours"),
		html.El(".choices", fields...),
		html.El(".choices", html.Pressed(toggle, isClear), html.Disabled(reset, d.draft.Get(link.All, link.Colors.Name) == "")),
	)
}

func (d *dialog) colorField(name, label string, usual display.Ink) html.Node {
	value := "#" + d.draft.Color(name)
	if value == "#" {
		swatch := display.Palette()[usual]
		value = swatch.Light
		if theme := d.draft.SuitedTheme(); theme == "dark" || theme == link.Theme.Default && host.PrefersDark() {
			value = swatch.Dark
		}
	}
	input := html.Value(html.El("input").ID("share-color-"+name).Attr("type", "color"), value)
	html.On(input, "change", name, func(ev app.Event) { d.setColor(name, html.Typed(ev)) })
	return html.El("label.color-choice", input, html.Words(label))
}

// setColor takes a colour back if it is given "".
func (d *dialog) setColor(name, color string) {
	entries := slices.DeleteFunc(strings.Split(d.draft.Get(link.All, link.Colors.Name), ","), func(entry string) bool {
		return strings.HasPrefix(entry, name+":")
	})
	if color != "" {
		entries = append(entries, name+":"+color)
	}
	d.set(link.All, link.Colors.Name, strings.Join(entries, ","))
}

// previewFrame returns the selector of the frame that shows a figure.
func previewFrame(e link.Experiment) string {
	switch theme := e.SuitedTheme(); {
	case !e.ClearGround():
		return "iframe"
	case theme == link.Theme.Default:
		return "iframe.clear"
	default:
		return "iframe.clear.on-" + theme
	}
}
