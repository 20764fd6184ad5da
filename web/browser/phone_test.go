package browser

import (
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/web/internal/tour"
)

func phone(t *testing.T) *tab {
	t.Helper()
	b := newTab(t)
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return b
}

// offScreen is a script that lists which of the load control, the lanes and the notices cannot be seen whole.
const offScreen = `[...document.querySelectorAll(".load, .lane, .notice")].filter(e => {
	const box = e.getBoundingClientRect();
	return box.top < 0 || box.bottom > innerHeight;
}).map(e => e.className)`

func TestAPhoneShowsTheLoadAndThreeLanesAtOnce(t *testing.T) {
	var longest example.Example
	for _, x := range example.All() {
		if e, _, _ := link.Parse(x.Link); len(e.Lanes()) == 3 && !link.HasCode(x.Link) && len(x.Title+x.Text) > len(longest.Title+longest.Text) {
			longest = x
		}
	}
	b := phone(t)
	for _, query := range []string{"", "?" + longest.Link} {
		b.visit(origin + "/" + query)
		b.press("Pause")
		b.run("scrollTo(0, 0)")
		if hidden := eval[[]string](b, offScreen); len(hidden) > 0 {
			t.Errorf("%q: off screen are %q", query, hidden)
		}
	}
	b.check(`document.querySelector(".banner")`)
}

// cutOrHidden is a script that lists the words that are cut short, and play buttons that cannot be tapped.
const cutOrHidden = `[
	...[...document.querySelectorAll(".lane-head, .lane-title, .lane-note, .lane-tag, .verdict, .verdict b, .slow, .masthead, .play-bar")]
		.filter(e => e.scrollWidth > e.clientWidth + 4),
	...[...document.querySelectorAll(".play-bar button")].filter(e => {
		const box = e.getBoundingClientRect();
		return box.bottom > innerHeight || !e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
	}),
].map(e => e.className + ": " + (e.ariaLabel ?? e.textContent))`

func TestAPhoneShowsWholeVerdictsAndThePlayButtons(t *testing.T) {
	const judder = "scene=scroll&hz=120&rate=20&a.loop=fixed&b.loop=phaser&c.loop=arcade&d.loop=locked&b.load=9&b.hz=144&at=3"
	b := phone(t)
	for _, query := range []string{judder, judder + "&embed=1&a.label=A+label+that+is+as+long+as+it+can+be", "lesson=stack"} {
		b.visit(origin + "/?autoplay=0&" + query)
		for _, width := range []int64{360, 320} {
			b.do(chromedp.EmulateViewport(width, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
			b.untilRedrawn()
			if faults := eval[[]string](b, cutOrHidden); len(faults) > 0 {
				t.Errorf("%s at %d px: %q", query, width, faults)
			}
		}
	}
}

func TestAPhoneHasRoomForTheWordsOnPlay(t *testing.T) {
	b := phone(t)
	b.prefer("prefers-reduced-motion", "reduce")
	b.visit(origin + "/")
	b.untilText("waits for Play")
	b.check(`(e => e.querySelector(".icon").getBoundingClientRect().left - e.getBoundingClientRect().left >= 10)(document.querySelector(".consent button"))`)
}

func TestANoticeOnAPhoneIsSeenFromAnywhere(t *testing.T) {
	b := phone(t)
	b.visit(origin + "/?autoplay=0")
	b.press("Settings")
	b.run("scrollTo(0, 1e4)")
	b.choose(".settings input[name=speed][type=text]", "fast")
	b.until(`scrollY > 0 && document.querySelector(".notice")?.getBoundingClientRect().top >= 0`)
}

// touchCheck adds a fault for small text, a small target, and a hint that names a key.
const touchCheck = `(view => {
	const root = document.querySelector("dialog[open]") ?? document.body;
	const seen = e => e.checkVisibility({opacityProperty: true}) && !e.closest(".unseen, .cm-editor");
	const say = (what, e) => faults.push(view + ": " + what + ": " + e.outerHTML.slice(0, 110));
	for (const e of [...root.querySelectorAll("*")].filter(seen)) {
		const words = [...e.childNodes].filter(n => n.nodeType === Node.TEXT_NODE).map(n => n.data).join("").trim();
		if (words && parseFloat(getComputedStyle(e).fontSize) < 12) say("small text", e);
		if (/\b(Esc|Escape|arrow keys|Ctrl|Space)\b/.test(words)) say("a key", e);
		// A link within a sentence is exempt, and a pseudo-element may be the real target.
		if (!e.matches("button, select, input, summary") || getComputedStyle(e, "::after").position === "absolute") continue;
		const box = (e.closest("label") ?? e).getBoundingClientRect();
		if (Math.min(box.width, box.height) < 43.5) say(Math.round(box.width) + "×" + Math.round(box.height), e);
	}
})`

func TestEveryViewSuitsAFinger(t *testing.T) {
	b := phone(t)
	b.visit(origin + "/?load=50&at=3&autoplay=0")
	for _, fault := range eval[[]string](b, "(async () => { window.faults = []; await "+tour.Script+"("+touchCheck+"); return faults })()") {
		t.Error(fault)
	}
	// The check can fail.
	b.run(`document.body.insertAdjacentHTML("beforeend", "<button style='min-height:0;font-size:9px'>Esc</button>"); faults = []`)
	b.check("(" + touchCheck + `("spoilt"), faults.length >= 3)`)
}
