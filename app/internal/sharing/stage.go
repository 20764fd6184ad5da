package sharing

import (
	"cmp"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/app/internal/page"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

func (d *dialog) set(lane, name, raw string) {
	e, notice := d.draft.Set(lane, name, raw)
	if name == link.Clock.Name {
		d.clock = raw
	}
	d.stage(e)
	d.notice = cmp.Or(notice, d.notice)
}

// stage takes a changed draft, and says what its link would complain of.
func (d *dialog) stage(e link.Experiment) {
	d.draft = e
	d.staged = true
	d.notice = ""
	if _, notices, _ := e.Catalog().Parse(e.String()); len(notices) > 0 {
		d.notice = notices[0].String()
	}
}

func (d *dialog) form() page.Form {
	form := page.Form{ID: "share", Experiment: func() link.Experiment { return d.draft }, Set: d.set}
	if d.exact {
		form.Recording = &d.record
	}
	return form
}

// stagePanel holds the figure's words, and when it starts and stops.
func (d *dialog) stagePanel() html.Node {
	form := d.form()
	labels := []html.Node{form.Control(link.All, link.Caption, link.Caption.Label)}
	for _, lane := range d.draft.Lanes() {
		labels = append(labels, form.Control(lane, link.Label, "Label of lane "+strings.ToUpper(lane)))
	}
	return html.El("",
		html.El(".controls", labels...),
		form.Controls(link.All, []*setting.Setting{link.At, link.Until, link.Repeat, link.Autoplay}),
	)
}
