package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func openSweep(t *testing.T, query string) *tab {
	t.Helper()
	b := open(t, query)
	b.press("Look closer")
	b.press("Sweep")
	b.press("Run sweep")
	return b
}

func TestASweepsPointOpensItsRun(t *testing.T) {
	b := openSweep(t, "?clock=real")
	b.untilText("400 runs done")
	b.click(".sweep .plot")
	b.until(`location.search.includes("speed=") && !location.search.includes("clock=real")`)

	b.press("Table")
	b.until(`document.querySelectorAll(".sweep-table button").length === 400`)
	b.run(`document.querySelector(".sweep-table [tabindex='0']").focus()`)
	b.do(chromedp.KeyEvent(kb.ArrowDown))
	b.until(`document.activeElement.id === "sweep-run-1"`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.untilLink("v=1&hz=15&a.loop=variable&speed=200&view=sweep&vary=hz%3D10%3A105%3A20&against=speed%3D200%3A4000%3A20&chart=table")
}

func TestAHeavySweepCanBeCancelled(t *testing.T) {
	b := openSweep(t, "?shots=20000&autoplay=0")
	b.until(`document.querySelector(".sweep progress")?.value > 0`)
	b.press("Cancel")
	b.untilText("Cancelled.")
}
