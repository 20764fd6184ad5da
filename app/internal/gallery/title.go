package gallery

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// windowTitle names the open example in the browser's tab, history and bookmarks.
type windowTitle struct {
	plain   string // the page's own title
	example string // the one that is named now, if any
}

// show names an example or, given "", the page itself.
func (w *windowTitle) show(example string) {
	if example == w.example {
		return
	}
	document := app.Window().Get("document")
	if w.example == "" {
		w.plain = document.Get("title").String()
	}
	w.example = example
	if example == "" {
		document.Set("title", w.plain)
	} else {
		document.Set("title", example+" – ticklab")
	}
}
