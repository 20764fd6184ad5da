package browser

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/web/game/serve"
)

func TestTheElementTakesEarlyPropertiesAndLoadsAheadInAScroller(t *testing.T) {
	b := newTab(t)
	b.host(origin+"/", `<div id="box" style="height:300px;overflow:auto"><div style="height:450px"></div></div>`)
	// An element of a template's document is not upgraded until it is adopted.
	b.run(`{
		const early = document.createElement("template").content.ownerDocument.createElement("tick-lab");
		box.append(Object.assign(early, {id: "lab", src: "?load=33", theme: "dark"}))}`)
	b.eventually(`count("ready")`)
	b.check(`/load=33.*theme=dark/.test(await lab.getLink()) && lab.getAttribute("src") === "?load=33"`)
}

func TestTwoFiguresFollowEachOthersSlider(t *testing.T) {
	b := newTab(t)
	b.host(probedSite(t), `<tick-lab id="one" src="?loop=fixed&autoplay=0&controls=load:0..80"></tick-lab>
		<tick-lab id="two" src="?loop=fixed&autoplay=0&view=code"></tick-lab>
		<script>one.addEventListener("changed", ({detail}) => two.set({load: new URLSearchParams(detail.link).get("load")}))</script>`)
	b.eventually(`count("ready") === 2`)
	for value, condition := range map[int]string{40: `includes("load=40")`, 0: `search("load=") < 0`} {
		b.run(`two.set({load: 1}).then(() => one.set({load: 2})).then(() => {})`)
		b.run(fmt.Sprintf(`inside(one, "{const s = document.querySelector('.exposed [type=range]'); s.value = %d; s.dispatchEvent(new Event('input', {bubbles: true}))}")`, value))
		b.eventually(`(await two.getLink()).` + condition)
	}
}

// pixel returns the colour on screen at a point, in hex.
func (b *tab) pixel(x, y int) string {
	shot, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	picture, err := png.Decode(bytes.NewReader(shot))
	b.must(err)
	red, green, blue, _ := picture.At(x, y).RGBA()
	return fmt.Sprintf("%02x%02x%02x", red>>8, green>>8, blue>>8)
}

func TestAFigureWearsItsHostsColours(t *testing.T) {
	b := newTab(t)
	home := probedSite(t)
	b.host(home, `<style>
		html { background: #fed; color: #321; --ticklab-a: hsl(0 100% 40%); --ticklab-ground: transparent }
		html.night { background: #024; color: #cde; color-scheme: dark; --ticklab-a: light-dark(red, lime) }
		</style><div style="display:grid;grid-template-columns:600px 600px">
		<tick-lab id="lab" src="?loop=fixed&autoplay=0&colors=a:111,b:00f"></tick-lab>`+snippetOf(home, "loop=fixed&autoplay=0&colors=ground:clear", "iframe"))
	b.eventually(`count("ready") === 2`)
	wears := func(want, ground string) {
		b.eventually(fmt.Sprintf(`await inside(lab, "['lane-a', 'lane-b', 'text'].map(n => getComputedStyle(document.body).getPropertyValue('--' + n)) + ' ' + document.documentElement.dataset.theme") === %q`, want))
		b.run(fmt.Sprintf(`Promise.all([lab, document.querySelector("iframe")].map(e => inside(e, %q)))`, chanceToPlay)) // both have been painted
		// These are in the frames' margins, and in the head of a lane.
		for _, at := range [][2]int{{300, 3}, {900, 3}, {300, 12}} {
			if got := b.pixel(at[0], at[1]); got != ground {
				t.Errorf("at %v the colour is %s, want the page's %s", at, got, ground)
			}
		}
	}
	wears("#cc0000,#0000ff,#332211 light", "ffeedd")
	b.run(`document.documentElement.className = "night"`)
	wears("#00ff00,#0000ff,#ccddee dark", "002244")
	b.check(`!(await lab.getLink()).includes("colors")`)
}

func TestAFarFigureSleepsAndComesBackWhereItWas(t *testing.T) {
	b := newTab(t)
	b.host(origin+"/", `<tick-lab id="lab" src="?load=50">Poster</tick-lab><div style="height:9000px"></div>
		<script>let readies = 0; lab.addEventListener("ready", () => readies++)</script>`)
	b.eventually(`await wall(lab) > 0.3`)
	b.run(`lab.set({rate: 25}).then(() => {})`)
	b.eventually(`await wall(lab) > 0.8`)
	b.run(`(async () => { await lab.pause(); window.before = JSON.stringify(await lab.getReport()); window.tall = lab.offsetHeight; scrollTo(0, 6000) })()`)
	b.until(`frameOf(lab) === lab`)
	b.check(`lab.offsetHeight === tall && scrollY === 6000`)

	// A method wakes it, and it sleeps again afterwards.
	b.check(`JSON.stringify(await lab.getReport()) === before`)
	b.run(`lab.play().then(() => {})`)
	b.until(`frameOf(lab) === lab`)
	b.run(`lab.theme = "dark"; scrollTo(0, 0)`)
	b.until(`frameOf(lab) !== lab && frameOf(lab).checkVisibility({visibilityProperty: true})`)
	b.eventually(`await wall(lab) > JSON.parse(before).lanes[0].wallSeconds`)
	b.check(`/rate=25.*theme=dark/.test(await lab.getLink()) && readies === 1 && lab.offsetHeight === tall`)
}

func TestOnlyUsingAViewKeepsItAwake(t *testing.T) {
	b := newTab(t)
	// The host is of the figures' own origin, so the browser counts its clicks as theirs.
	both := http.NewServeMux()
	both.Handle("/", serve.Handler(files))
	both.HandleFunc("/post", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><script src="/embed.js"></script><p id="words">Words</p>
			<tick-lab id="used" src="?view=code&autoplay=0"></tick-lab>
			<tick-lab id="spare" src="?view=code&autoplay=0"></tick-lab><div style="height:9000px"></div>`)
	})
	b.do(chromedp.Navigate(listenOn(t, both) + "post"))
	b.run(`Promise.all([used.getLink(), spare.getLink()]).then(() => {})`)
	b.run(`used.shadowRoot.querySelector("iframe").contentDocument.querySelector(".code-bar button").click()`)
	b.do(chromedp.Click(chromedp.CSS("#words")))
	// Each is asked to sleep, and does so as soon as it has agreed.
	b.run(`{
		const frame = used.shadowRoot.querySelector("iframe").contentWindow;
		addEventListener("message", ({source, data}) => window.answered ||= source === frame && data.id !== undefined);
		scrollTo(0, 6000) }`)
	b.until(`window.answered && !spare.shadowRoot.querySelector("iframe")`)
	b.check(`used.shadowRoot.querySelector("iframe") !== null`)
}

// flakySite serves the site, but leaves the files whose names end in a suffix to broken until it is mended.
func flakySite(t *testing.T, suffix string, broken http.HandlerFunc) (home string, mended *atomic.Bool) {
	mended = &atomic.Bool{}
	whole := serve.Handler(files)
	return listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !mended.Load() && strings.HasPrefix(r.URL.Path, "/ticklab-") && strings.HasSuffix(r.URL.Path, suffix) {
			broken(w, r)
		} else {
			whole.ServeHTTP(w, r)
		}
	})), mended
}

func TestAFailedFigureTellsTheReaderAndTriesAgain(t *testing.T) {
	b := newTab(t)
	home, mended := flakySite(t, ".wasm.bin", http.NotFound)
	b.host(home, `<tick-lab id="one" src="?load=1"><p id="poster">Poster</p></tick-lab><tick-lab id="two" src="?load=2">Poster</tick-lab>
		<script>const said = e => [...e.shadowRoot.querySelectorAll("[role=alert]:not([hidden])")].map(p => p.innerText).join()</script>`)
	b.until(`labs().every(lab => said(lab).includes("answered 404")) && poster.checkVisibility()`)
	mended.Store(true)
	b.run(`one.shadowRoot.querySelector("button").click()`)
	b.check(`(await two.getLink()).includes("load=2") && !said(two)`)
	b.until(`!poster.checkVisibility() && !said(one)`)
}

func TestAMissingScriptSaysSoAndReloads(t *testing.T) {
	b := newTab(t)
	home, mended := flakySite(t, ".js", http.NotFound)
	b.do(chromedp.Navigate(home + "?load=7"))
	b.untilText("script did not arrive")
	mended.Store(true)
	_, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS("#scriptless a")))
	b.must(err)
	b.until(`window.ticklab?.report().link.includes("load=7") && !scriptless.checkVisibility()`)
}

func TestAStalledDownloadSaysSoAndCanStillEnd(t *testing.T) {
	b, finish := newTab(t), make(chan bool)
	home, _ := flakySite(t, ".wasm.bin", func(w http.ResponseWriter, r *http.Request) {
		module := files[r.URL.Path[1:]]
		_, _ = w.Write(module[:len(module)/2])
		select {
		case <-finish:
			_, _ = w.Write(module[len(module)/2:])
		case <-r.Context().Done():
		}
	})
	b.do(chromedp.Navigate(home))
	b.untilText("The download has stalled")
	b.check(`reload.checkVisibility()`)
	close(finish)
	b.until(`window.ticklab && failure.hidden && !document.querySelector("[inert]")`)
}
