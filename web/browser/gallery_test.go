package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/sim/example"
)

func TestTheGalleryIsSearchedOnADeskAndOnAPhone(t *testing.T) {
	const box = `(name => document.querySelector(".card " + name).getBoundingClientRect())`
	for size, layout := range map[[2]int64]string{
		{1280, 800}: box + `(".wrong").top === ` + box + `(".right").top`,
		{360, 740}:  box + `(".thumb").bottom <= ` + box + `("h4").top`,
	} {
		t.Run(fmt.Sprint(size[0]), func(t *testing.T) {
			b, found := open(t, "?autoplay=0"), example.Search("spiral")
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			b.press("Examples")
			b.until(`document.activeElement.id === "example-search"`)
			b.do(chromedp.KeyEvent("spiral"))
			b.untilText(fmt.Sprintf("%d examples", len(found)))
			b.until(fmt.Sprintf(`document.querySelectorAll(".card img").length === %d`, len(found)))
			b.check(layout)
			b.check(`[...document.querySelectorAll(".gallery, .card, .card pre")].every(e => e.scrollWidth <= e.clientWidth)`)
			b.click(".card .thumb")
			b.untilLink(found[0].Link)
			b.visit(origin + "/?" + found[0].Link)
			b.untilText(found[0].Text)
			b.until(fmt.Sprintf(`document.title === %q`, found[0].Title+" – ticklab"))
			b.press("Hide this note")
			b.check(fmt.Sprintf(`document.title.startsWith(%q)`, found[0].Title))
			b.press("Lessons")
			b.click(".lessons ol a")
			b.until(`document.title === "ticklab: a playground for game loops"`)
		})
	}
}
