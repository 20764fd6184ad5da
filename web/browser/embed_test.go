package browser

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ticklab/app/snippet"
	"ticklab/sim/link"
	"ticklab/web/internal/asset"
)

func TestEmbedScriptIsSmall(t *testing.T) {
	if chrome == nil {
		t.Skip("no browser")
	}
	size := len(asset.Gzip(files["embed.js"]))
	if t.Logf("%d bytes gzipped", size); size > 5000 {
		t.Error("over 5 KB")
	}
}

func snippetOf(site, query, name string) string {
	e, _, _ := link.Parse(query)
	for _, s := range snippet.All(site, e, "") {
		if s.Name == name {
			return s.Text
		}
	}
	return ""
}

func TestEmbedsFit320Pixels(t *testing.T) {
	b := newTab(t)
	home := probedSite(t)
	const spare = `document.documentElement.scrollWidth > innerWidth ? -999 : innerHeight - document.querySelector(".compact").offsetHeight`
	queries := []string{
		"loop=fixed&caption=" + url.QueryEscape(hostile),
		"loop=fixed&caption=" + strings.Repeat("W", 300),
		"a.loop=fixed&b.loop=semi&c.loop=locked&d.loop=timer&load=50&controls=load,collide,b.rate,a.loop&a.label=" + strings.Repeat("Old+", 10) +
			"&caption=" + strings.Repeat("Interpolation+notwithstanding+", 10),
		"scene=input&controls=load",
		"lesson=tunnelling&a.loop=variable&b.loop=variable",
		"clock=real&load=50&loop=fixed",
		"clock=real&at=2&hz=30&loop=fixed", // with a notice of what cannot apply
	}
	for _, kind := range (link.Catalog{}).Scenes() {
		queries = append(queries, "at=3&scene="+kind.Name)
	}
	for _, query := range queries {
		b.host(home, `<div style="width:320px">`+snippetOf(home, query, "element")+snippetOf(home, query, "iframe")+"</div>")
		b.eventually(`count("ready") === 2`)
		for _, frame := range []string{"tick-lab", "iframe"} {
			b.poll(fmt.Sprintf("the %s of %.60s has at most 40 px to spare", frame, query), func() bool {
				left := eval[int](b, fmt.Sprintf("inside(document.querySelector(%q), %q)", frame, spare))
				return left >= -1 && left <= 40
			})
		}
		b.check(`!window.bad && !await inside(labs()[0], "window.bad")`)
	}
}

func TestANoticeLeavesAPlainFrameItsButtons(t *testing.T) {
	b := newTab(t)
	home := probedSite(t)
	faulty := func(kind string) string {
		return strings.Replace(snippetOf(home, "loop=fixed", kind), "v=1", "v=1&amp;load=lots&amp;lod=3", 1)
	}
	b.host(home, `<div style="width:320px">`+faulty("element")+faulty("iframe")+"</div>")
	b.eventually(`count("ready") === 2`)
	const (
		fits    = `document.querySelector(".compact").offsetHeight <= innerHeight + 1`
		overlap = `document.querySelector(".notice").getBoundingClientRect().bottom > document.querySelector(".lanes").getBoundingClientRect().top`
	)
	b.eventually(fmt.Sprintf(`await inside(document.querySelector("iframe"), %q)`, fits+" && "+overlap))
	b.eventually(fmt.Sprintf(`await inside(labs()[0], %q)`, fits+" && !("+overlap+")"))
}

func TestEmbedsAreGoodGuests(t *testing.T) {
	b := newTab(t)
	b.host(probedSite(t), `<input id="first"><div style="height:3000px"></div>
		<tick-lab id="lab" theme="dark" src="?loop=fixed&controls=load#play"><p id="poster">Poster</p></tick-lab>
		<input id="last"><div style="height:3000px"></div>`)
	b.run(`first.focus(); window.entries = history.length`)
	b.run(inView + `(lab, false)`)
	b.check(`frameOf(lab) === lab && poster.checkVisibility()`)

	b.run(`scrollTo(0, 2800)`)
	b.eventually(`count("ready") && await wall(lab) > 0.3`)
	b.check(`!poster.checkVisibility() && scrollY === 2800 && document.activeElement === first`)
	b.check(`await inside(lab, "document.documentElement.dataset.theme") === "dark"`)
	b.run(`lab.theme = "light"; lab.set({load: 20})`)
	b.eventually(`await inside(lab, "document.documentElement.dataset.theme") === "light"`)
	b.eventually(`/[?&]load=20/.test(await inside(lab, "document.querySelector('.credit a').href"))`)
	b.check(`await inside(lab, "document.querySelectorAll('.exposed .control').length") === 1`)

	// Off screen it asks for no frames, and that time does not count.
	b.run(fmt.Sprintf(`{ const gone = inside(lab, %q); scrollTo(0, 1900); gone }`, inView+`(document.documentElement, false)`))
	b.run(`(async () => { window.before = [await wall(lab), await inside(lab, "requested")] })()`)
	takeABreak(500 * time.Millisecond)
	b.run(chanceToPlay)
	b.check(`await wall(lab) === before[0] && await inside(lab, "requested") === before[1]`)
	b.run(`window.back = performance.now(); scrollTo(0, 2800)`)
	b.eventually(`await wall(lab) > before[0]`)
	b.check(`await wall(lab) - before[0] < (performance.now() - back) / 1000 + 0.1`)

	b.click("#lab")
	b.check(`await inside(lab, "document.querySelector('.picture').dispatchEvent(new WheelEvent('wheel', {bubbles: true, cancelable: true, deltaY: 9}))")`)
	for i := 0; i < 20 && !eval[bool](b, "document.activeElement === last"); i++ {
		b.do(chromedp.KeyEvent(kb.Tab))
	}
	b.check(`document.activeElement === last && history.length === entries`)
	b.check(`await inside(lab, "(async () => document.cookie.length + (await caches.keys()).length + (await indexedDB.databases()).length + (await navigator.serviceWorker.getRegistrations()).length)()") === 0`)
	// The page hides its own localStorage, so look through a blank frame.
	b.check(`await inside(lab, "{const w = document.body.appendChild(document.createElement('iframe')).contentWindow; w.localStorage.length + w.sessionStorage.length}") === 0`)
}

func TestEmbedsObeyOnlyTheirParent(t *testing.T) {
	b := newTab(t)
	b.host(probedSite(t), `<tick-lab id="lab" src="?loop=fixed&autoplay=0"></tick-lab><tick-lab id="other" src="?loop=fixed&clock=real&load=30"></tick-lab>`)
	b.eventually(`count("ready") === 2`)
	b.run(`inside(lab, "postMessage({ticklab: 1, type: 'play'}, '*')")`)
	b.run(fmt.Sprintf("inside(lab, %q)", chanceToPlayInView))
	b.check(`await wall(lab) === 0 && await lab.step()`)
	b.eventually(`(await lab.getReport()).lanes[0].frames === 1`)
	b.check(`(await lab.set({load: -5})).notices.length === 1 && (await lab.getLink()).includes("a.loop=fixed")`)
	b.run(`frameOf(lab).contentWindow.postMessage({ticklab: 1, id: "x", type: "dance"}, "*"); frameOf(lab).contentWindow.postMessage({ticklab: 1, n: 1n}, "*")`)
	b.eventually(`heard.filter(m => m.error).length === 2`)

	b.check(`await other.play().then(() => false, e => e.message.includes("real load")) && await wall(other) === 0`)
	b.eventually(`await hasItsHeight(lab) && await hasItsHeight(other)`)
	at := eval[[]float64](b, `(async () => {
		const [x, y] = await inside(other, "{const r = document.getElementById('play').getBoundingClientRect(); [r.x + 9, r.y + 9]}");
		const r = other.getBoundingClientRect();
		return [r.x + x, r.y + y]})()`)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	b.eventually(`await wall(other) > 0`)
	b.check(`(await other.set({load: 200})).asking`)
}

func TestEveryCallOnTheElementSettles(t *testing.T) {
	b := newTab(t)
	b.host(probedSite(t), `<tick-lab id="lab" src="?loop=fixed&autoplay=0"></tick-lab>
		<tick-lab id="lost" src="`+origin+`/elsewhere/?load=50"></tick-lab><div style="height:9000px"></div>`)
	b.run(`{
		window.outcomes = {};
		const far = Object.assign(document.createElement("tick-lab"), {src: "?load=7"});
		const calls = {big: lab.set({caption: "x".repeat(20000)}), odd: lab.set({load: 1n}), lost: lost.play(), far: far.getLink()};
		document.body.append(far);
		for (const [name, call] of Object.entries(calls)) call.catch(e => e.message).then(said => outcomes[name] = said)}`)
	for name, want := range map[string]string{"big": "16 KB", "odd": "not plain data", "lost": "/elsewhere/", "far": "load=7"} {
		b.until(fmt.Sprintf("outcomes.%s?.includes(%q)", name, want))
	}
}

func TestEmbedsStartPausedUnderReducedMotion(t *testing.T) {
	b := newTab(t)
	home := probedSite(t)
	b.prefer("prefers-reduced-motion", "reduce")
	b.host(home, `<tick-lab id="lab" src="?loop=fixed"></tick-lab>`)
	b.eventually(`count("ready")`)
	b.run(fmt.Sprintf("inside(lab, %q)", chanceToPlayInView))
	b.check(`await wall(lab) === 0`)
}

func TestTenEmbedsShareOneDownload(t *testing.T) {
	b := newTab(t)
	var downloads atomic.Int32
	home := dumbSite(t, func(name string, _ http.Header) {
		if strings.Contains(name, ".wasm") {
			downloads.Add(1)
		}
	})
	b.host(home, strings.Repeat(`<tick-lab src="?loop=fixed" style="margin-bottom:900px"></tick-lab>`, 10))
	b.run(`Promise.all(labs().map(lab => lab.getLink())).then(() => {})`)
	b.eventually(`await wall(labs()[0]) > 0.5`)
	b.check(`(await Promise.all(labs().slice(1).map(wall))).every(seconds => seconds === 0)`)
	if n := downloads.Load(); n != 1 {
		t.Errorf("the module was downloaded %d times", n)
	}
}

func TestEmbedsWorkFromAnyHost(t *testing.T) {
	const policy = "script-src 'self' 'wasm-unsafe-eval'"
	for name, c := range map[string]struct {
		policy, attributes string
	}{
		"strict policy":            {policy: policy},
		"sandbox, policy, no CORS": {policy: policy, attributes: `sandbox="allow-scripts"`},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			var tries atomic.Int32
			b.host(dumbSite(t, func(name string, header http.Header) {
				header.Set("Content-Security-Policy", c.policy)
				if strings.HasSuffix(name, ".wasm.bin") {
					tries.Add(1)
				}
			}), `<tick-lab id="lab" src="?load=50" `+c.attributes+`></tick-lab>`)
			b.eventually(`await wall(lab) > 0.2`)
			if tries.Load() != 1 {
				t.Errorf("the module was asked for %d times", tries.Load())
			}
		})
	}
}

func TestTheDocumentedPolicyBlocksNothing(t *testing.T) {
	page, err := os.ReadFile("../../docs/embedding.md")
	_, policy, found := strings.Cut(string(page), "Content-Security-Policy: ")
	policy, _, _ = strings.Cut(policy, "\n")
	if !found {
		t.Fatalf("the page gives no policy (%v)", err)
	}
	b := newTab(t)
	b.visit(dumbSite(t, func(_ string, header http.Header) { header.Set("Content-Security-Policy", policy) }))
	b.run(`window.blocked = []; new ReportingObserver(reports => blocked.push(...reports.map(r => r.body.effectiveDirective)),
		{types: ["csp-violation"], buffered: true}).observe()`)
	for dialog, shown := range map[string]string{
		"Examples": `document.querySelector(".thumb img")?.complete`,
		"Share":    `document.querySelector(".share iframe")?.contentWindow.ticklab`,
	} {
		b.press(dialog)
		b.until(shown)
		b.press("Close")
	}
	if blocked := eval[[]string](b, "[...new Set(blocked)]"); len(blocked) > 0 {
		t.Errorf("blocked by %q", blocked)
	}
}

func TestAnArticlesButtonsDriveItsFigures(t *testing.T) {
	for _, article := range []string{"tutorial.html", "network.html"} {
		t.Run(article, func(t *testing.T) { pressEveryPhrase(t, article) })
	}
}

func pressEveryPhrase(t *testing.T, article string) {
	b := newTab(t)
	b.do(chromedp.Navigate(origin + "/" + article))
	b.check(`document.querySelectorAll("tick-lab").length >= 6`)
	for i := range eval[int](b, `document.querySelectorAll("button").length`) {
		b.run(fmt.Sprintf(`{
			window.button = document.querySelectorAll("button")[%d];
			window.figure = document.getElementById(button.dataset.figure);
			figure.scrollIntoView();
			figure.pause().then(() => { window.state = null; figure.addEventListener("changed", e => { if (e.target === figure) state = e.detail }); button.click() })}`, i))
		b.eventually(`state && !state.paused`)
		// Asking for the same again changes nothing and draws no notice.
		b.check(`await (async link => { const again = await figure.set(button.dataset.set); return again.link === link && !again.notices.length })(state.link)`)
	}
}
