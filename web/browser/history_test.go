package browser

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// back presses the browser's Back button, which reloads the page.
func (b *tab) back() {
	b.Helper()
	b.run(`window.left = true; setTimeout(() => history.back()); 0`)
	for b.ctx.Err() == nil {
		// While one document gives way to the next, a script fails.
		if arrived, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`!window.left && document.readyState === "complete"`)); arrived {
			return
		}
		time.Sleep(40 * time.Millisecond)
	}
}

func TestBackRetracesTheWayThroughARoom(t *testing.T) {
	b := open(t, "?v=1&load=7&autoplay=0")
	b.press("Your game")
	b.press("Try the sample game")
	b.until(`location.hash`)
	b.press("Examples")
	b.click("dialog .card a")
	b.untilText("Shots pass through the wall.")

	b.back()
	b.untilText("Comet Run")
	b.back()
	b.until(`window.ticklab?.report().link === "v=1&load=7&autoplay=0" && document.querySelector(".lanes")`)
}
