package browser

import (
	_ "embed"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

// A test waits for a condition, never for a length of time. To show that something does not
// happen, it waits until the chance for it has passed.

// patience is how long anything may take. It is long because machines are noisy;
// no test passes or fails by speed.
const patience = 30 * time.Second

// pollEvery is the time between two looks at a condition.
const pollEvery = 40 * time.Millisecond

//go:embed testdata/waits.js
var waitsScript string

// until waits for a condition in the page.
func (b *tab) until(condition string) {
	b.Helper()
	b.poll(condition, func() bool { return eval[bool](b, "Boolean("+condition+")") })
}

// untilReloaded is until for a page that is giving way to another. Meanwhile, any script fails.
func (b *tab) untilReloaded(condition string) {
	b.Helper()
	b.poll(condition, func() bool {
		holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		return holds
	})
}

func (b *tab) poll(condition string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(pollEvery) {
		if time.Now().After(deadline) {
			b.Fatalf("still not true: %s\nthe page says:\n%s", condition, eval[string](b, `location.search + " " + document.body.innerText.replace(/\s+/g, " ")`))
		}
	}
}

func (b *tab) untilText(text string) {
	b.Helper()
	b.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func (b *tab) untilWall(seconds float64) {
	b.Helper()
	b.until(fmt.Sprintf("ticklab.report().lanes[0].wallSeconds >= %v", seconds))
}

// untilRedrawn waits until the page shows what it has been told so far.
func (b *tab) untilRedrawn() {
	b.Helper()
	b.run("redrawn()")
}

// chanceToPlay is a script that waits until a run that is playing would have moved. Such a run
// has asked for an animation frame already. It notes the time in that one, and plays the next.
const chanceToPlay = `(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame) })()`

// inView is a script function that waits until the browser has told an element's observers that
// it is in view, or that it is not. Older observers, such as ticklab's, hear of it first.
const inView = `((element, wanted) => new Promise(done =>
	new IntersectionObserver(entries => entries.at(-1).isIntersecting === wanted && done()).observe(element)))`

// chanceToPlayInView is chanceToPlay for a figure, which plays only once it knows that it is seen.
const chanceToPlayInView = inView + `(document.documentElement, true).then(() => ` + chanceToPlay + `)`

// takeABreak lets real time pass, for a test that a run does not count such time.
func takeABreak(length time.Duration) { time.Sleep(length) }
