package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) untilLink(query string) {
	b.Helper()
	b.until(fmt.Sprintf(`ticklab.report().link === %q && location.search === "?" + %[1]q`, query))
}

// painted is true when every lane's canvas has something on it, at full resolution.
const painted = `[...document.querySelectorAll("ticklab-canvas")].every(({canvas, context, clientWidth}) =>
	Math.abs(canvas.width - clientWidth * devicePixelRatio) < 3 && context.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))`

func TestLanesCanBeChosenAddedAndRemoved(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Pause")
	b.press("Add lane")
	b.choose("#set-a-loop", "fixed")
	b.untilLink("v=1&a.loop=fixed&b.loop=fixed&c.loop=locked&d.loop=semi")
	b.until(`document.querySelectorAll("ticklab-canvas").length === 4 && ` + painted)

	b.press("Lane B settings")
	b.press("Remove lane")
	b.press("Lane C settings")
	b.click("#set-c-rate")
	b.do(chromedp.KeyEvent(kb.Home))
	b.untilLink("v=1&a.loop=fixed&c.loop=locked&d.loop=semi&c.rate=5")
	b.until(`[...document.querySelectorAll("select.lane-title")].map(e => e.value).join() === "fixed,locked,semi"`)
}

func TestKeyboardAlone(t *testing.T) {
	b := open(t, "?shots=0")
	tabTo := func(selector string) {
		t.Helper()
		for range 60 {
			if b.do(chromedp.KeyEvent(kb.Tab)); eval[bool](b, fmt.Sprintf("document.activeElement.matches(%q)", selector)) {
				return
			}
		}
		t.Fatalf("Tab never reaches %s", selector)
	}
	tabTo(".load input[type=text]")
	b.do(chromedp.KeyEvent("12,5ms" + kb.Enter))
	tabTo("#set-load")
	b.untilLink("v=1&load=12.5&shots=0")
	b.do(chromedp.KeyEvent(kb.End + kb.ArrowLeft))
	b.untilLink("v=1&load=99&shots=0")
	tabTo("button.picture")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.until(`ticklab.report().lanes.every(lane => lane.scene.fired === 1)`)
	tabTo("#play")
	b.do(chromedp.KeyEvent(" "))
	b.until(`document.activeElement.ariaLabel === "Play"`)
}

func TestTouchAtPhoneWidth(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.visit(origin + "/?shots=0&load=50")
	b.do(chromedp.TapXY(b.point(".lane-b .picture", 0.5, 0.3)))
	b.until(`ticklab.report().lanes.every(lane => lane.scene.fired === 1) && ` + painted)
	b.press("Settings")
	b.press("Lane A settings")
	b.press("More")
	b.until(`document.querySelector(".lane-settings")`)
	if width := eval[int](b, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("the page is %d px wide", width)
	}
}

func TestTheLanesAndTheSentenceFitALaptopScreen(t *testing.T) {
	b := open(t, "?load=50")
	b.untilText("went through")
	if height := eval[int](b, "document.documentElement.scrollHeight"); height > 800 {
		t.Errorf("the page is %d px tall", height)
	}
}

func TestAChangeOfThemeRepaintsAPausedPicture(t *testing.T) {
	b := open(t, "?theme=light")
	b.press("Pause")
	b.press("More")
	const corner = `document.querySelector("ticklab-canvas").context.getImageData(2, document.querySelector("ticklab-canvas").canvas.height - 2, 1, 1).data[0]`
	b.until(corner + " === 255")
	b.choose("#set-theme", "dark")
	b.until(corner + " < 60")
}

func TestPixelsThatWereKeptAreThoseOfAFreshPainting(t *testing.T) {
	const pixels = `[...document.querySelectorAll("ticklab-canvas")].flatMap(e => [e.canvas, e.scenery.canvas]).map(c => c.toDataURL()).join()`
	b := open(t, "?theme=light&spike=100&every=2&until=3")
	b.until(`document.querySelector("[aria-label=Play]") && ticklab.report().lanes[0].wallSeconds >= 3`)
	b.untilRedrawn()
	b.run("window.kept = " + pixels)
	b.run(`document.documentElement.dataset.theme = "dark"`)
	b.until(pixels + " !== kept")
	b.run(`document.documentElement.dataset.theme = "light"`)
	b.until(pixels + " === kept")
}

func TestCopyLink(t *testing.T) {
	b := open(t, "?LOAD=5ms")
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		b.permit(name, browser.PermissionSettingGranted)
	}
	b.press("Share")
	b.press("Copy link")
	b.untilText("Copied")
	if got := eval[string](b, "navigator.clipboard.readText()"); got != origin+"/?v=1&load=5" {
		t.Errorf("the clipboard holds %q", got)
	}
}

func (b *tab) permit(name string, setting browser.PermissionSetting) {
	b.Helper()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: name}, Setting: setting,
		BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	b.must(err)
}

func TestADialogOpenedAsAnotherClosesStaysOpen(t *testing.T) {
	b := open(t, "?v=1")
	b.press("Examples")
	b.until(`document.getElementById("dialog").open`)
	b.run(`document.addEventListener("close", () => document.querySelectorAll(".masthead nav button")[1].click(), {capture: true, once: true})`)
	b.press("Close")
	b.until(`document.getElementById("dialog").open && document.getElementById("dialog").ariaLabel === "Lessons"`)
}
