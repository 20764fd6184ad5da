package yourcode

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"ticklab/app/internal/html"
)

const editorID = "code-editor"

// editor is what the page knows of the element in web/code/editor.js.
type editor struct {
	getting download
	// holds is the text that the element has, as far as the page knows. When the experiment
	// has another, revision goes up and the element takes that. Typing is never overwritten.
	holds     string
	revision  int
	overflows bool // it has more than a draft can hold
}

func (d *desk) fetchEditor() {
	if d.editor.getting.begun {
		return
	}
	d.editor.getting.begun = true
	d.engine.outside.background(func() {
		err := d.engine.outside.editor()
		d.editor.getting = download{begun: true, ended: true, err: err}
		d.page.Redraw()
		if focused := app.Window().Get("document").Get("activeElement"); focused.Truthy() && focused.Get("id").String() == editorID {
			d.page.Focus(editorID) // the plain text that had the focus is about to go
		}
	})
}

// editorView is the editor, or plain text until that has arrived.
func (d *desk) editorView(s slot, errorLine int) html.Node {
	text, label := s.text(d.now()), s.name()+"'s code"
	if !d.editor.getting.ended || d.editor.getting.err != nil {
		return html.Text("pre.editor", text).ID(editorID).Attr("tabindex", "0").Attr("role", "group").Aria("label", label)
	}
	if text != d.editor.holds {
		d.editor.holds, d.editor.overflows = text, false
		d.editor.revision++
	}
	// The brackets keep go-app from trimming the text, which would move its lines.
	tag := html.El("ticklab-editor.editor").ID(editorID).Attr("data-label", label).Attr("data-text", "["+text+"]").
		Attr("data-revision", strconv.Itoa(d.editor.revision)).Attr("data-line", strconv.Itoa(errorLine))
	html.On(tag, "change", label, func(ev app.Event) { d.edit(s, html.Typed(ev)) })
	return html.On(tag, "check", "", func(app.Event) { d.check() })
}
