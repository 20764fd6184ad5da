package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// copiedTime is how long the page says that it has copied something.
const copiedTime = 2 * time.Second

// copying is the reader's last request to copy.
type copying struct {
	text, field string
	denied      bool
}

// Copy puts text on the clipboard. If the browser refuses, as in a sandbox, the focus
// goes to the field with an id. That must show the text, at least while
// [Page.CopyDenied], so that the reader can copy it by hand.
func (p *Page) Copy(text, field string) {
	p.browser.Copy(text, func(copied bool) {
		asked := copying{text, field, !copied}
		p.copying = asked
		if asked.denied {
			p.Focus(field)
		} else if p.ctx != nil {
			p.ctx.After(copiedTime, func(app.Context) {
				if p.copying == asked {
					p.copying = copying{}
				}
			})
		}
		p.Redraw()
	})
}

// CopyDenied reports whether the browser has just refused to copy a text.
func (p *Page) CopyDenied(text string) bool { return p.copying.denied && p.copying.text == text }

// CopyStatus says what came of copying a text. It is empty if that is no longer news.
func (p *Page) CopyStatus(text string) string {
	switch {
	case p.copying.text != text:
		return ""
	case p.copying.denied:
		return "The browser would not copy. The text is selected: copy it yourself."
	default:
		return "Copied."
	}
}
