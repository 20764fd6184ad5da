package browser

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ticklab/sim/link"
)

// shownValues is a script that gives what each of the page's own controls really shows, by setting.
const shownValues = `[...document.querySelectorAll("main :is(select, input[type=text])[name]")].map(e => [e.name, e.value])`

// agrees waits until the address and every control match the run.
func (b *tab) agrees(after string) {
	b.Helper()
	b.until(`location.search === "?" + ticklab.report().link`)
	b.untilRedrawn()
	e, _, _ := link.Parse(b.report().Link)
	for _, pair := range eval[[][2]string](b, shownValues) {
		if lane, name := link.SplitKey(pair[0]); e.Setting(lane, name) != nil && pair[1] != e.Get(lane, name) {
			b.Fatalf("after %s, %s shows %q at %s", after, pair[0], pair[1], e)
		}
	}
}

// The walk in package app covers far more ground. This one has what that lacks: the focus,
// real fields, the Escape key, the history and reloads.
func TestARandomWalkInARealPage(t *testing.T) {
	b := open(t, "?v=1&autoplay=0")
	random := rand.New(rand.NewPCG(1, 1))
	for step := range 30 {
		var what string
		switch pick := random.IntN(1000); pick % 8 {
		case 0:
			what = "a reload"
			b.visit(eval[string](b, "location.href"))
		case 1:
			what = "Escape"
			b.do(chromedp.KeyEvent(kb.Escape))
		case 2, 3:
			what = "a choice"
			b.run(fmt.Sprintf(`{
				const menus = document.querySelectorAll("#set-scene, #set-clock, select.lane-title");
				const menu = menus[%[1]d %% menus.length];
				const options = [...menu.options].filter(o => o.value !== "code");
				menu.value = options[%[1]d %% options.length].value;
				menu.dispatchEvent(new Event("change", {bubbles: true}))}`, pick/8))
		default:
			text := []string{"5", "12,5", "lots", "-3", "0"}[pick%5]
			what = "typing " + text
			b.until(unfold + `(document.getElementById("set-scene"))`)
			b.run(fmt.Sprintf(`{
				const fields = [...document.querySelectorAll("main input[type=text]")].filter(e => e.checkVisibility());
				fields[%[1]d %% fields.length].focus();
				document.activeElement.select()}`, pick/8))
			b.do(chromedp.KeyEvent(text + kb.Enter))
		}
		b.agrees(fmt.Sprintf("%s, at step %d", what, step))
	}
}

func TestEscapeClearsAFieldThatStillHasTheFocus(t *testing.T) {
	b := open(t, "?clock=real")
	for range 2 {
		b.run(`{const field = document.querySelector(".load input[type=text]"); field.focus(); field.select()}`)
		b.do(chromedp.KeyEvent("50" + kb.Enter))
		b.untilLink("v=1&clock=real&load=50")
		b.do(chromedp.KeyEvent(kb.Escape))
		b.until(`document.activeElement.value === "0"`)
	}
}
