package yourcode

import (
	"slices"
	"strings"

	"ticklab/app/internal/html"
	"ticklab/sim/link"
)

// paramsView puts the controls that the scene's code declares above the editor. A figure shows
// those that its link names.
func (d *desk) paramsView() html.Node {
	e, form := d.page.Experiment(), d.page.Form()
	kind := e.Scene()
	if kind.Declare == nil || len(kind.Settings) == 0 || d.page.Compact() {
		return html.Words("")
	}
	form.ID, form.Set = "code", d.page.SetOwn
	var controls []html.Node
	for _, s := range kind.Settings {
		differs := slices.ContainsFunc(e.Lanes(), func(lane string) bool { return e.Owns(lane, s.Name) })
		if !differs {
			controls = append(controls, form.Control(link.All, s, s.Label))
			continue
		}
		for _, lane := range e.Lanes() {
			controls = append(controls, form.Control(lane, s, strings.ToUpper(lane)+": "+s.Label).Class("lane-"+lane))
		}
	}
	return html.El("section.panel.controls.params", controls...).Aria("label", "The scene's controls")
}

// tellOfParams says which of the link's values the code cannot take, in place of what was said
// of the code before. It is for when the code has first run, or has changed.
func (d *desk) tellOfParams() {
	notices := d.now().ParamNotices()
	d.page.ReplaceNotices(d.paramNotices, notices)
	d.paramNotices = notices
}
