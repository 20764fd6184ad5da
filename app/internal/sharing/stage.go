package sharing

import (
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

func (d *dialog) set(lane, name, raw string) {
	d.draft, d.notice = d.draft.Set(lane, name, raw)
	d.staged = true
	if name == link.Clock.Name {
		d.clock = raw
	}
	if _, notices, _ := link.Parse(d.draft.String()); d.notice == "" && len(notices) > 0 {
		d.notice = notices[0]
	}
}

func (d *dialog) form() page.Form {
	return page.Form{ID: "share", Experiment: func() link.Experiment { return d.draft }, Set: d.set}
}

// stagePanel holds what an author adds to make a figure of a run.
func (d *dialog) stagePanel() html.Node {
	form := d.form()
	labels := []html.Node{form.Control(link.All, link.Caption, link.Caption.Label)}
	for _, lane := range d.draft.Lanes() {
		labels = append(labels, form.Control(lane, link.Label, "Label of lane "+strings.ToUpper(lane)))
	}
	return html.El(".panel",
		html.El(".controls", labels...),
		d.picker(),
		form.Controls(link.All, []*setting.Setting{link.At, link.Until, link.Repeat, link.Autoplay, link.Theme}),
		html.El("", html.When(d.notice != "", func() html.Node { return html.Notice(html.Text("p", d.notice), nil) })).Attr("role", "status"),
	)
}

// picker chooses the controls that readers get: any shared setting that matters,
// a lane's loop, or a setting that a lane already has for itself.
func (d *dialog) picker() html.Node {
	e := d.draft
	chosen := strings.FieldsFunc(e.Get(link.All, link.Controls.Name), func(r rune) bool { return r == ',' })
	var usual, rare []html.Node
	offer := func(lane string, s *setting.Setting) {
		key, label := link.Key(lane, s.Name), s.Label
		if lane != link.All {
			label = strings.ToUpper(lane) + ": " + label
		}
		next := slices.DeleteFunc(slices.Clone(chosen), func(k string) bool { return k == key })
		down := len(next) < len(chosen)
		if !down {
			next = append(next, key)
		}
		list := strings.Join(next, ",")
		button := html.Pressed(html.Button("", list, func() { d.set(link.All, link.Controls.Name, list) }, html.Words(label)), down)
		if s.Rare || lane != link.All {
			rare = append(rare, button)
		} else {
			usual = append(usual, button)
		}
	}
	for _, s := range slices.Concat(e.MachineSettings(link.All), e.Scene().Settings, e.LoopSettings(link.All)) {
		offer(link.All, s)
	}
	for _, lane := range e.Lanes() {
		for _, s := range append(e.OwnSettings(lane), link.Loop) {
			offer(lane, s)
		}
	}
	return html.El("fieldset.group",
		html.Text("legend", "Controls that readers get"),
		html.El(".choices", usual...),
		html.El("details.more", html.Text("summary", "More controls"), html.El(".choices", rare...)),
	)
}
