package browser

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ticklab/web/internal/tour"
)

// prefer sets one of the reader's preferences, as a media feature.
func (b *tab) prefer(feature, value string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	b.must(err)
}

// The checks are script functions that add to the list "faults".
const (
	axeCheck = `(async view => {
		for (const v of (await axe.run({iframes: false, resultTypes: ["violations"]})).violations) {
			faults.push(view + ": " + v.id + ": " + v.nodes.slice(0, 3).map(n => n.html.slice(0, 120) + " " + n.failureSummary).join("\n"));
		}})`
	widthCheck = `(view => {
		for (const e of document.querySelectorAll("html, dialog[open]")) {
			if (e.scrollWidth > e.clientWidth) faults.push(view + ": " + e.tagName + " is " + e.scrollWidth + " px wide in " + e.clientWidth);
		}})`
)

// checkEveryView runs setup in each page, and a check on each view.
func (b *tab) checkEveryView(setup, check string) {
	b.Helper()
	inspect := func(script string) {
		b.run(setup + ";0")
		for _, fault := range eval[[]string](b, "(async () => { window.faults = []; await "+script+"; return faults })()") {
			b.Error(fault)
		}
	}
	b.visit(origin + "/?load=50&at=3&autoplay=0&nonsense=1")
	inspect(tour.Script + "(" + check + ")")
	b.press("Your frames")
	b.pickFile(twoGames())
	b.untilText("What each loop makes")
	inspect(check + `("a capture")`)
	b.visit(origin + "/?lesson=tunnelling")
	inspect(check + `("a lesson")`)
	b.visit(origin + "/?clock=real&load=50&hz=30")
	inspect(check + `("consent")`)
	b.visit(origin + "/?embed=1&scene=input&controls=load,vsync&caption=Look&a.label=Old&autoplay=0")
	inspect(check + `("compact")`)
	for _, page := range []string{"tutorial", "examples/index", "examples/spiral", "docs/index", "docs/engines"} {
		b.do(chromedp.Navigate(origin + "/" + page + ".html"))
		inspect(check + `("` + page + `")`)
	}

	fail := make(chan bool)
	b.do(chromedp.Navigate(listenOn(b, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			_, _ = w.Write(files["index.html"])
		case "/" + moduleName():
			select {
			case <-fail:
			case <-r.Context().Done():
			}
			http.NotFound(w, r)
		default:
			http.Redirect(w, r, origin+r.URL.Path, http.StatusFound)
		}
	}))))
	inspect(check + `("loading")`)
	close(fail)
	b.untilText("answered 404")
	inspect(check + `("failure")`)
}

func TestAxeFindsNothing(t *testing.T) {
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	need(t, err, `run "npm ci" in web`)
	for _, theme := range []string{"light", "dark"} {
		t.Run(theme, func(t *testing.T) {
			b := newTab(t)
			b.prefer("prefers-color-scheme", theme)
			b.checkEveryView(string(axe), axeCheck)
			// The check can fail: here is a button with no name.
			b.check(`(document.body.append(document.createElement("button")), await ` + axeCheck + `("spoilt"), faults.join().includes("button-name"))`)
		})
	}
}

func TestNoViewScrollsSideways(t *testing.T) {
	for name, size := range map[string][2]int64{"200% zoom": {640, 400}, "phone": {360, 740}} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			b.checkEveryView("", widthCheck)
		})
	}
}

func TestTabReachesEveryControlAndShowsWhereItIs(t *testing.T) {
	b := open(t, "?load=50&at=3&autoplay=0")
	b.press("Look closer")
	b.press("Lane A settings")
	b.press("More") // which is in the settings
	b.run(`window.unseen = new Set([...document.querySelectorAll("button, input, select, summary, a, [tabindex]")].filter(e => e.checkVisibility()));
		window.unmarked = [];
		addEventListener("focusin", ({target}) => {
			unseen.delete(target);
			// A slider's ring is on its thumb, whose style a script cannot read.
			if (target.type !== "range" && getComputedStyle(target).outlineStyle === "none") unmarked.push(target.outerHTML);
		})`)
	b.do(chromedp.KeyEvent(strings.Repeat(kb.Tab, eval[int](b, "unseen.size")+5)))
	if missed := eval[[]string](b, `[...unseen].map(e => e.outerHTML).concat(unmarked)`); len(missed) > 0 {
		t.Errorf("not reached, or not marked: %q", missed)
	}
}
