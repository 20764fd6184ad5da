package sharing

import (
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// shapePanel chooses what the figure shows, and how it looks.
func (d *dialog) shapePanel() html.Node {
	return html.El("",
		d.viewChoice(),
		d.partChoice(),
		d.form().Controls(link.All, []*setting.Setting{link.Playback, link.Theme}),
		d.colorChoice(),
	)
}

func (d *dialog) viewChoice() html.Node {
	e := d.draft
	shown, of := e.View()
	var views, lanes []html.Node
	for _, o := range link.View.Options {
		button := html.Button("", o.Name+of, func() { d.stage(d.draft.WithView(o.Name, of)) }, html.Words(o.Label))
		views = append(views, html.Pressed(button, o.Name == shown))
	}
	for _, lane := range e.Lanes() {
		button := html.Button(".lane-"+lane, shown+lane, func() { d.stage(d.draft.WithView(shown, lane)) }, html.Words("Of lane "+strings.ToUpper(lane)))
		lanes = append(lanes, html.Pressed(button, lane == of))
	}
	return html.El("fieldset.group",
		html.Text("legend", "View"),
		html.El(".choices", views...),
		html.When(shown != link.View.Default && len(lanes) > 1, func() html.Node { return html.El(".choices", lanes...) }),
	)
}

// parts lists those that the figure could have. Two of them go with the reader's own code.
func (d *dialog) parts() []setting.Option {
	hasCode := link.HasCode(d.draft.String())
	return slices.DeleteFunc(slices.Clone(link.Show.Options), func(o setting.Option) bool {
		return !hasCode && (o.Name == link.Editor || o.Name == link.Watches)
	})
}

func (d *dialog) partChoice() html.Node {
	var buttons []html.Node
	for _, o := range d.parts() {
		button := html.Button("", o.Name, func() { d.togglePart(o.Name) }, html.Words(o.Label))
		buttons = append(buttons, html.Pressed(button, d.draft.Shows(o.Name)))
	}
	return html.El("fieldset.group", html.Text("legend", "Parts"), html.El(".choices", buttons...))
}

func (d *dialog) togglePart(part string) {
	var parts []string
	for _, o := range d.parts() {
		if d.draft.Shows(o.Name) != (o.Name == part) {
			parts = append(parts, o.Name)
		}
	}
	if len(parts) == 0 {
		d.notice = "A figure needs at least one part."
		return
	}
	d.set(link.All, link.Show.Name, strings.Join(parts, ","))
}
