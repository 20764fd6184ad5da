package browser

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"ticklab/sim"
)

// tabLife ends a test whose page has frozen.
var tabLife = 10 * time.Minute

// tab is one page with a cache and history of its own. An uncaught exception in it
// fails the test.
type tab struct {
	testing.TB
	ctx      context.Context
	mayCrash bool
	close    func() // before the test ends, which closes it otherwise
}

func newTab(t testing.TB) *tab {
	t.Helper()
	if chrome == nil {
		t.Skip("no browser")
	}
	ctx, closeTab := chromedp.NewContext(chrome, chromedp.WithNewBrowserContext())
	ctx, cancel := context.WithTimeout(ctx, tabLife)
	b := &tab{TB: t, ctx: ctx, close: closeTab}
	exceptions := make(chan string, 1)
	t.Cleanup(func() {
		cancel()
		closeTab()
		if len(exceptions) > 0 && !b.mayCrash {
			t.Errorf("uncaught in the page: %s", <-exceptions)
		}
	})
	b.listen(func(event any) {
		if e, ok := event.(*runtime.EventExceptionThrown); ok && len(exceptions) == 0 {
			exceptions <- fmt.Sprintf("%+v", e.ExceptionDetails.Exception)
		}
	})
	b.do(chromedp.EmulateViewport(1280, 800))
	b.inject(waitsScript)
	return b
}

// open shows the site with a query, and waits for the module.
func open(t testing.TB, query string) *tab {
	t.Helper()
	b := newTab(t)
	b.visit(origin + "/" + query)
	return b
}

func (b *tab) visit(address string) {
	b.Helper()
	b.do(chromedp.Navigate(address))
	b.until(`window.ticklab`)
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) listen(f func(event any)) { b.must(chromedp.Listen(b.ctx, f)) }

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func eval[T any](b *tab, script string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatalf("%s: %v", script, err)
	}
	return value
}

func (b *tab) run(script string) {
	b.Helper()
	eval[chromedp.Void](b, script)
}

// unfold is a script function that opens whatever folds an element away, as a reader
// would. It reports whether the element is then there to be seen.
const unfold = `(e => {
	for (let box = e?.parentElement; box; box = box.parentElement) {
		if (box.matches("details") && !e.matches("summary") || box.matches("details") && box !== e.parentElement) box.open = true;
		const opener = box.hidden && document.querySelector("[aria-controls='" + box.id + "']");
		if (opener && !(opener.pressedAt > Date.now() - 3000)) {
			opener.pressedAt = Date.now();
			opener.click();
		}
	}
	return e?.checkVisibility();
})`

// point returns a place in an element, given as fractions of its size.
func (b *tab) point(selector string, across, down float64) (x, y float64) {
	b.Helper()
	b.until(fmt.Sprintf("%s(document.querySelector(%q))", unfold, selector))
	box := eval[[]float64](b, fmt.Sprintf(`{
		const e = document.querySelector(%q);
		e.scrollIntoView({block: "nearest"});
		const r = e.getBoundingClientRect();
		[r.x, r.y, r.width, r.height]}`, selector))
	return box[0] + across*box[2], box[1] + down*box[3]
}

func (b *tab) click(selector string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.point(selector, 0.5, 0.5)))
}

// press clicks the button with a label or a text.
func (b *tab) press(name string) {
	b.Helper()
	named := fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, summary")].filter(e => (e.ariaLabel ?? e.textContent.trim()) === %q)`, name)
	find := named + `.find(e => e.checkVisibility())`
	b.until(find + " || " + named + ".some(" + unfold + ")")
	b.run(`document.querySelector("[data-pressed]")?.removeAttribute("data-pressed");` + find + `.dataset.pressed = ""`)
	b.click("[data-pressed]")
	b.untilRedrawn()
}

// choose picks from a menu. The menu itself belongs to the system.
func (b *tab) choose(selector, value string) {
	b.Helper()
	b.run(fmt.Sprintf(`{const e = document.querySelector(%q); e.value = %q; e.dispatchEvent(new Event("change", {bubbles: true}))}`, selector, value))
}

func (b *tab) report() sim.Report {
	b.Helper()
	return eval[sim.Report](b, "ticklab.report()")
}

// fps counts animation frames for two seconds, without asking ticklab.
func (b *tab) fps() float64 {
	b.Helper()
	return eval[float64](b, `new Promise(done => requestAnimationFrame(start => {
		let frames = 0;
		const count = now => { frames++; now - start < 2000 ? requestAnimationFrame(count) : done(frames * 1000 / (now - start)) };
		requestAnimationFrame(count);
	}))`)
}
