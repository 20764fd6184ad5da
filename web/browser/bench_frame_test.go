package browser

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"ticklab/web/browser/internal/bench"
	"ticklab/web/game/serve"
)

// withFineClock serves a site in isolation, where the browser's clock ticks in 5 µs and not in 100.
func withFineClock(t testing.TB, handler http.Handler) string {
	return listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		handler.ServeHTTP(w, r)
	}))
}

// turn lets a page play so many frames, and returns the script time of each in ms. Between
// turns the page gets no frames, and cannot tell that time has passed.
func (b *tab) turn(frames int) []float64 {
	b.Helper()
	return eval[[]float64](b, fmt.Sprintf("probe.turn(%d)", frames))
}

// warmedUp opens a page, and plays it until the browser has optimised its code.
func warmedUp(t testing.TB, address string) *tab {
	b := probed(t, "")
	b.do(chromedp.Navigate(address))
	b.until("probe.frames.length > 0")
	b.turn(600)
	return b
}

func percentile99(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*99/100]
}

// frameTarget returns the most that a frame may cost, as a multiple of the base's. It is less
// against a base whose frames are not yet entered through an export.
func frameTarget(t testing.TB) float64 {
	for _, content := range baseSite(t) {
		if bytes.Contains(content, []byte("attachFrames")) {
			return noWorse
		}
	}
	return 0.6
}

func BenchmarkScriptTimeInAFrame(t *testing.B) {
	var tabs []*tab
	for _, handler := range []http.Handler{serve.Handler(baseSite(t)), serve.Handler(files), http.FileServer(http.Dir("testdata/floor"))} {
		tabs = append(tabs, warmedUp(t, withFineClock(t, handler)))
	}
	// The pages take turns of a second, so that a slow spell of the machine slows them all.
	var ms [3][]float64
	for range 12 {
		for i, b := range tabs {
			ms[i] = append(ms[i], b.turn(60)...)
		}
	}
	old, now, floor := ms[0], ms[1], ms[2]
	bench.Judge("Script time in a frame, against "+*bench.Base, bench.Median(now)/bench.Median(old), frameTarget(t), "×",
		fmt.Sprintf("median %.2f ms against %.2f ms", bench.Median(now), bench.Median(old)))
	bench.Judge("Script time in a frame, 99th percentile", percentile99(now), 2, " ms",
		fmt.Sprintf("%.1f ms at %s", percentile99(old), *bench.Base))
	bench.Record("Script time in a frame, against plain JavaScript", bench.Median(now)/bench.Median(floor), "×",
		fmt.Sprintf("which has a median of %.2f ms, and a 99th percentile of %.1f ms", bench.Median(floor), percentile99(floor)))
	report(t, map[string]float64{"median-ms": bench.Median(now), "p99-ms": percentile99(now)})
}

func BenchmarkThreeLanesOfRollback(t *testing.B) {
	// With this lag and no input delay, a peer guesses as far ahead as it may.
	const query = "/?scene=duel&clock=real&a.loop=fixed&b.loop=fixed&c.loop=fixed&netcode=rollback&lag=230&inputdelay=0"
	b := warmedUp(t, withFineClock(t, serve.Handler(files))+query)
	ms := b.turn(480)
	b.check(`ticklab.report().lanes.every(lane => lane.scene.rollback === 7)`)
	bench.Judge("Script time in a frame, three lanes of rollback", bench.Median(ms), 2, " ms",
		fmt.Sprintf("7 steps deep; 99th percentile %.1f ms", percentile99(ms)))
	report(t, map[string]float64{"median-ms": bench.Median(ms)})
}

func BenchmarkProjectilesOnScreen(t *testing.B) {
	b := probed(t, "")
	// At 870 px/s a shot flies for just over half a second.
	b.visit(origin + "/?clock=real&loop=fixed&speed=870&shots=100000")
	time.Sleep(3 * time.Second)
	fps := b.watchedFPS(5 * time.Second)
	ms := eval[[]float64](b, "probe.frames.map(frame => frame.ms)")
	shots := b.report().Lanes[0].Scene
	flying := shots["fired"] - shots["blocked"] - shots["tunnelled"]
	if flying < 50_000 {
		t.Fatalf("only %.0f shots are in the air", flying)
	}
	bench.Judge("Frames missed of 60 a second, with 50,000 projectiles", max(100*(1-fps/60), 0), 1, "%",
		fmt.Sprintf("%.1f fps with %.0f in the air; %.1f ms of script in a frame", fps, flying, bench.Median(ms)))
	report(t, map[string]float64{"fps": fps, "script-ms": bench.Median(ms)})
}
