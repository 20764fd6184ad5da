package browser

import (
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"ticklab/sim"
	"ticklab/web/internal/serve"
	"ticklab/web/internal/site"
)

// These benchmarks measure in the browser, so each runs once and reports figures of
// its own. docs/performance.md has the method and the results.

func (b *tab) readFile(path string) string {
	b.Helper()
	content, err := os.ReadFile(path)
	b.must(err)
	return string(content)
}

// probed returns a tab in which testdata/probe.js watches the module.
func probed(t testing.TB, before string) *tab {
	b := newTab(t)
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: before + ";" + b.readFile("testdata/probe.js")})
	b.must(err)
	return b
}

// watch returns a field of each frame in the next stretch of time, sorted. It asks
// the page nothing meanwhile, which would disturb it.
func (b *tab) watch(field string, d time.Duration) []float64 {
	b.run("probe.frames = []")
	time.Sleep(d)
	values := eval[[]float64](b, "probe.frames.map(frame => frame."+field+")")
	slices.Sort(values)
	return values
}

func (b *tab) watchedFPS(d time.Duration) float64 {
	times := b.watch("at", d)
	return 1000 * float64(len(times)-1) / (times[len(times)-1] - times[0])
}

func median(sorted []float64) float64 { return sorted[len(sorted)/2] }

func report(t *testing.B, figures map[string]float64) {
	t.ReportMetric(0, "ns/op")
	for unit, value := range figures {
		t.ReportMetric(value, unit)
	}
}

func BenchmarkScriptTimeInAFrame(t *testing.B) {
	b := probed(t, "")
	b.visit(origin)
	time.Sleep(10 * time.Second) // for the browser to optimise the module
	ms := b.watch("ms", 20*time.Second)
	report(t, map[string]float64{"median-ms": median(ms), "p99-ms": ms[len(ms)*99/100]})
}

func BenchmarkCallsIntoJavaScript(t *testing.B) {
	for _, shots := range []string{"5", "20000"} {
		t.Run("shots="+shots, func(t *testing.B) {
			b := probed(t, "window.countCalls = true")
			b.visit(origin + "/?clock=real&shots=" + shots)
			b.untilWall(1)
			report(t, map[string]float64{"calls/frame": median(b.watch("calls", 2*time.Second))})
		})
	}
}

func BenchmarkStepOf10000Projectiles(t *testing.B) {
	b := open(t, "?autoplay=0")
	b.run(b.readFile("../node_modules/matter-js/build/matter.min.js") + ";" + b.readFile("testdata/peers.js"))
	const timed = `{ const start = performance.now(); ticklab.run("loop=fixed&shots=20000", {steps: 10000}); (performance.now() - start) / 10000 }`
	var ours, plain []float64
	for range 5 {
		ours, plain = append(ours, eval[float64](b, timed)), append(plain, eval[float64](b, "peers.typedArrays()"))
	}
	slices.Sort(ours)
	slices.Sort(plain)
	matter := eval[float64](b, "peers.matter()")
	report(t, map[string]float64{
		"wasm-ms": median(ours), "js-ms": median(plain), "matter-ms": matter,
		"wasm/js": median(ours) / median(plain), "matter/wasm": matter / median(ours),
	})
}

func BenchmarkProjectilesOnScreen(t *testing.B) {
	for _, live := range []int{1000, 5000, 10000} {
		t.Run(fmt.Sprint(live), func(t *testing.B) {
			b := probed(t, "")
			// At 880 px/s a shot flies for half a second.
			b.visit(fmt.Sprintf("%s/?clock=real&loop=fixed&speed=880&shots=%d", origin, 2*live))
			time.Sleep(3 * time.Second)
			report(t, map[string]float64{"fps": b.watchedFPS(4 * time.Second), "script-ms": median(b.watch("ms", 2*time.Second))})
		})
	}
}

func BenchmarkModelAgainstReality(t *testing.B) {
	for _, load := range []int{0, 10, 25, 50, 100} {
		t.Run(fmt.Sprint("load=", load), func(t *testing.B) {
			b := probed(t, "")
			b.visit(fmt.Sprint(origin, "/?clock=real&load=", load))
			b.run(`document.querySelector(".consent .primary")?.click()`)
			time.Sleep(3 * time.Second)
			modelled, err := sim.Simulate(fmt.Sprint("load=", load), sim.Seconds(100))
			b.must(err)
			measured, model := b.watchedFPS(6*time.Second), float64(modelled.Lanes[0].Frames)/100
			report(t, map[string]float64{"real-fps": measured, "model-fps": model, "%-apart": 100 * (model/measured - 1)})
		})
	}
}

// helloSite is go-app's hello world under the plainest loader that there can be.
func helloSite(t *testing.B) string {
	path := filepath.Join(t.TempDir(), "app.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./testdata/hello")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	root, _ := exec.Command("go", "env", "GOROOT").Output()
	module, _ := os.ReadFile(path)
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(serve.Handler(site.Files{"app.wasm": module, "index.html": fmt.Appendf(nil, `<body><div></div><script>%s
		const go = new Go();
		fetch("app.wasm").then(r => WebAssembly.instantiateStreaming(new Response(r.body, {headers: {"Content-Type": "application/wasm"}}), go.importObject))
			.then(({instance}) => { go.run(instance); window.shown = performance.now() })</script>`, runtime)}))
	t.Cleanup(server.Close)
	return server.URL
}

func BenchmarkFirstFrameAt9Mbit(t *testing.B) {
	// load returns the medians of some figures over fresh tabs.
	load := func(address, ready string, figures ...string) (medians []float64) {
		samples := make([][]float64, len(figures))
		for range 3 {
			b := probed(t, "")
			_, err := chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
				MatchedNetworkConditions: []*network.Conditions{{Latency: 20, DownloadThroughput: 9e6 / 8, UploadThroughput: -1}},
			})
			b.must(err)
			b.do(chromedp.Navigate(address))
			b.until(ready)
			for i, figure := range figures {
				samples[i] = append(samples[i], eval[float64](b, figure))
				slices.Sort(samples[i])
			}
			b.do(chromedp.Navigate("about:blank"))
		}
		for _, s := range samples {
			medians = append(medians, median(s))
		}
		return medians
	}
	hello := load(helloSite(t), `document.querySelector("h1")`, "shown")
	// The first animation frame only marks the time; the second is simulated.
	ours := load(origin, "probe.frames.length > 1", "probe.frames[1].at", `performance.getEntriesByName("first-contentful-paint")[0].startTime`,
		`performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`)
	report(t, map[string]float64{"hello-ms": hello[0], "ticklab-ms": ours[0], "ticklab/hello": ours[0] / hello[0], "frame-visible-ms": ours[1], "bytes": ours[2]})
}
