package browser

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"ticklab/sim"
	"ticklab/web/browser/internal/bench"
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
	b.inject(before + ";" + b.readFile("testdata/probe.js"))
	return b
}

// inject has a script run in every document of the tab, before the document's own.
func (b *tab) inject(script string) {
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.must(err)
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

// steadyCalls returns the calls of a frame that updates no readouts, given every frame's in order of size.
// On a slow machine, such frames may be fewer than half.
func steadyCalls(calls []float64) float64 { return calls[len(calls)/4] }

func report(t *testing.B, figures map[string]float64) {
	t.ReportMetric(0, "ns/op")
	for unit, value := range figures {
		t.ReportMetric(value, unit)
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
	matter := eval[float64](b, "peers.matter()")
	report(t, map[string]float64{
		"wasm-ms": bench.Median(ours), "js-ms": bench.Median(plain), "matter-ms": matter,
		"wasm/js": bench.Median(ours) / bench.Median(plain), "matter/wasm": matter / bench.Median(ours),
	})
}

func BenchmarkModelAgainstReality(t *testing.B) {
	for _, load := range []int{0, 10, 25, 50, 100} {
		t.Run(fmt.Sprint("load=", load), func(t *testing.B) {
			b := probed(t, "")
			b.visit(fmt.Sprint(origin, "/?clock=real&load=", load))
			b.run(`document.querySelector(".consent .primary")?.click()`)
			time.Sleep(2 * time.Second)
			modelled, err := sim.Simulate(fmt.Sprint("load=", load), sim.Seconds(100))
			b.must(err)
			measured, model := b.watchedFPS(4*time.Second), float64(modelled.Lanes[0].Frames)/100
			report(t, map[string]float64{"real-fps": measured, "model-fps": model, "%-apart": 100 * (model/measured - 1)})
		})
	}
}
