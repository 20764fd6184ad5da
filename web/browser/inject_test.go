package browser

import (
	"io"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/web/game/inject"
)

// These test the script that goes into a game by itself, with no judge and no page of ours.
// Each case gets a fresh page with a canvas. testdata/lane.js has what its scripts can call.
type injectCase struct {
	name string
	game string // a script in the page
	then string // a script that gives orders, and may await
	want string // all that the two have logged, joined by spaces
}

func runInjected(t *testing.T, cases []injectCase) {
	b := newTab(t)
	b.mayCrash = true // some games throw
	b.inject(inject.Headless() + inject.StartLane([]byte(`{"seed": 1, "marks": true}`), "check"))
	b.inject(b.readFile("testdata/lane.js"))
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			b := &tab{TB: t, ctx: b.ctx}
			b.do(chromedp.Navigate(injectServer(t, c.game)))
			if got := eval[string](b, "(async () => {"+c.then+"\nreturn logged.join(' ') })()"); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

// injectServer serves a game, with the files /level.json, /dot.svg, /more.js and /imports.js.
func injectServer(t *testing.T, game string) string {
	mux := http.NewServeMux()
	file := func(pattern, kind, content string) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", kind)
			_, _ = io.WriteString(w, content)
		})
	}
	// The timer tells the script that the game has begun. It would otherwise wait for a slow start.
	file("/{$}", "text/html", `<!doctype html><body style="margin:0"><canvas></canvas><script>setTimeout(() => {}, 1e9);`+game+"</script>")
	file("/level.json", "application/json", `{"walls": 3}`)
	file("/dot.svg", "image/svg+xml", `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>`)
	file("/more.js", "text/javascript", `log("more")`)
	file("/imports.js", "text/javascript", `import "./lib/gone.js"`)
	return listenOn(t, mux)
}

func TestInjectedFrames(t *testing.T) {
	runInjected(t, []injectCase{
		{"come only when ordered, at the ordered times",
			`eachFrame(now => log(now - start))`,
			`await order({}); log("go"); await play(10, 35); await play(1000)`, "go 10 35 1000"},
		{"follow the timers that are due, and their promises",
			`setTimeout(async () => { await 0; await 0; log("timer") }, 15); eachFrame(() => log("frame"))`,
			`await play(10, 20)`, "frame timer frame"},
		{"move every clock alike",
			`const date = Date.now(); eachFrame(() => log(Date.now() - date, performance.now() - start, document.timeline.currentTime - start))`,
			`await play(5000)`, "5000 5000 5000"},
		{"give idle callbacks a turn",
			`requestIdleCallback(() => log("idle")); cancelIdleCallback(requestIdleCallback(() => log("cancelled")))`,
			`await play(10)`, "idle"},
		{"tell of a game that threw and stopped",
			`eachFrame(now => { if (now - start > 15) throw new Error("boom") })`,
			`for (const at of [10, 20]) { const {news} = await play(at); log(news.halted, news.error.includes("boom")) }`, "false false true true"},
		{"stop when the game reloads its page",
			`eachFrame(() => { log("frame"); location.reload() })`,
			`log((await order({frames: [{at: 10}, {at: 20}]})).reload.played)`, "frame 1"},
	})
}

func TestInjectedInput(t *testing.T) {
	runInjected(t, []injectCase{
		{"at a frame's very time comes after it",
			`onkeydown = e => log(e.type, e.timeStamp - start); eachFrame(() => log("frame"))`,
			`await order({inputs: [{at: 0.02, type: "keydown", code: "KeyA", key: "a"}]}); await play(10, 20, 30)`, "frame frame keydown 20 frame"},
		{"has old key codes, modifiers and repeats",
			`onkeydown = e => log(e.keyCode, e.shiftKey, e.repeat); onkeypress = e => log(e.charCode)`,
			`const shift = {at: 0, type: "keydown", code: "ShiftLeft", key: "Shift", keyCode: 16};
			 await order({inputs: [shift, {...shift}, {...shift, type: "keyup"}, {at: 0, type: "keydown", code: "KeyA", key: "a", keyCode: 65}]}); await play(10)`,
			"16 true false 16 true true 65 false false 97"},
		{"goes to the canvas, or to what the game has focused",
			`onkeydown = e => log(e.target.localName); const field = document.body.appendChild(document.createElement("input"))`,
			`const inputs = [{at: 0, type: "keydown", code: "ArrowUp", key: "ArrowUp"}];
			 await order({inputs}); await play(10); field.focus(); await order({inputs}); await play(20)`, "canvas input"},
		{"makes a click of a press and a release on one element",
			`for (const type of ["pointerdown", "mousedown", "mouseup", "click"]) addEventListener(type, e => log(type, e.buttons))`,
			`const at = (type, x) => ({at: 0, type, x, y: 9});
			 await order({inputs: [at("pointerdown", 9), at("pointerup", 9), at("pointerdown", 9), at("pointerup", 600)]}); await play(10)`,
			"pointerdown 1 mousedown 1 mouseup 0 click 0 pointerdown 1 mousedown 1 mouseup 0"},
		{"answers dialogs", `alert("hi"); log(confirm("sure?"), prompt("name?", "Ada"))`, ``, "true Ada"},
	})
}

func TestInjectedStorage(t *testing.T) {
	runInjected(t, []injectCase{
		{"acts like the browser's",
			`localStorage.best = 3; localStorage.setItem("name", null); sessionStorage.setItem("level", 2)`,
			`log(typeof localStorage.best, localStorage.length, localStorage.key(1), String(localStorage.getItem("level")));
			 localStorage.clear(); log(localStorage.length, sessionStorage.length)`, "string 2 name null 0 1"},
		{"leaves the real saves alone",
			`const real = document.body.appendChild(document.createElement("iframe")).contentWindow; real.localStorage.best = 9`,
			`log(String(localStorage.best)); localStorage.best = 1; document.cookie = "a=1"; log(real.localStorage.best, real.document.cookie.length)`,
			"undefined 9 0"},
		{"keeps and expires cookies",
			`document.cookie = "a=1; path=/"; document.cookie = "b=2"; log(document.cookie); document.cookie = "a=; max-age=0"; log(document.cookie)`,
			``, "a=1; b=2 b=2"},
		{"gives a database a name of the lane's own",
			`indexedDB.open("saves").onsuccess = e => log(e.target.result.name)`,
			`await play(10)`, "ticklab-check-saves"},
	})
}

func TestInjectedLoads(t *testing.T) {
	// Each load begins in the first frame, and must be over before the second.
	const then = `eachFrame(() => log("frame")); await play(10, 20)`
	first := func(script string) string { return "requestAnimationFrame(() => {" + script + "})" }
	runInjected(t, []injectCase{
		{"hold time for a fetch and its body",
			first(`fetch("level.json").then(r => r.json()).then(level => log(level.walls))`), then, "frame 3 frame"},
		{"hold time for an XMLHttpRequest",
			first(`const r = new XMLHttpRequest(); r.open("GET", "level.json"); r.onload = () => log(r.status); r.send()`), then, "frame 200 frame"},
		{"hold time for an image",
			first(`const image = new Image(); image.onload = () => log(image.width); image.src = "dot.svg"`), then, "frame 4 frame"},
		{"hold time for an added script",
			first(`document.head.append(Object.assign(document.createElement("script"), {src: "more.js"}))`), then, "frame more frame"},
		{"name an image that is missing",
			`new Image().src = "art/ship.png"`, `log((await play(10)).news.missing)`, "art/ship.png"},
	})
}

func TestInjectedWatches(t *testing.T) {
	runInjected(t, []injectCase{
		{"read a top-level let after each frame, and report each value once",
			`let x = 0; eachFrame(() => x++)`,
			`watch("x", "x > 1"); log(values(await play(10, 20), "x")); const report = await play(30); log(values(report, "x"), values(report, "x > 1"))`,
			"1,2 3 1"},
		{"tell NaN from no value, and say why there is none",
			`let x = "text"; eachFrame(now => { if (now - start > 15) x = NaN })`,
			`watch("x", "y", "1 +"); const report = await play(10, 20); log(values(report, "x"), ...report.typed.map(c => c.error.split(":")[0]))`,
			"none,NaN it is of type string, not a number ReferenceError SyntaxError"},
		{"hold what the game last reported",
			`requestAnimationFrame(() => { ticklab.watch("score", 1); ticklab.watch("score", 7) })`,
			`log(values(await play(10, 20), "score"))`, "7,7"},
		{"take only so many names from the game",
			`for (let i = 0; i < 1000; i++) ticklab.watch("bullet" + i, i)`,
			`log((await play(10)).reported.length)`, "32"},
	})
}
