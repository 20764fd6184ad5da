package browser

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/share"
	"ticklab/web/browser/internal/bench"
	"ticklab/web/game/serve"
)

// aFigure is the query of the plainest figure of lanes.
const aFigure = "?embed=1&load=50"

// fetched is a script that gives the bytes which the page has downloaded.
const fetched = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`

// The first animation frame only marks the time; the second is simulated.
const playing, firstFrame = "probe.frames.length > 1", "probe.frames[1].at"

// start is one way to load a page, and what its loads gave.
type start struct {
	address, ready, readyAt string
	ms, bytes, pictureMs    []float64
}

// load opens the page at 9 Mbit/s with an empty cache.
func (s *start) load(t *testing.B) {
	b := probed(t, "")
	defer b.close()
	_, err := chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 20, DownloadThroughput: 9e6 / 8, UploadThroughput: -1}},
	})
	b.must(err)
	b.do(chromedp.Navigate(s.address))
	b.until(s.ready)
	s.ms = append(s.ms, eval[float64](b, s.readyAt))
	s.bytes = append(s.bytes, eval[float64](b, fetched))
	s.pictureMs = append(s.pictureMs, eval[float64](b, "probe.stillAt ?? 0"))
}

// against returns the median ratio of each load's time to that of the other's load beside it.
func (s *start) against(other *start) (ratio float64, detail string) {
	var ratios []float64
	for i := range s.ms {
		ratios = append(ratios, s.ms[i]/other.ms[i])
	}
	return bench.Median(ratios), fmt.Sprintf("%.0f ms against %.0f ms", bench.Median(s.ms), bench.Median(other.ms))
}

func BenchmarkStartAt9Mbit(t *testing.B) {
	home, oldHome := bareHost(t, files), bareHost(t, baseSite(t))
	lab := func(address string) *start { return &start{address: address, ready: playing, readyAt: firstFrame} }
	figure, oldFigure, page, oldPage := lab(home+aFigure), lab(oldHome+aFigure), lab(home), lab(oldHome)
	// Hello world has no loader to unpack it, so it needs a host that compresses.
	hello := &start{address: listenOn(t, serve.Handler(helloSite(t))), ready: `document.querySelector("h1")`, readyAt: "shown"}
	(&start{address: hello.address, ready: hello.ready, readyAt: hello.readyAt}).load(t) // the host compresses its files
	// The builds take turns, so that a slow spell of the machine slows both.
	for range 5 {
		for _, s := range []*start{oldFigure, figure, hello, oldPage, page} {
			s.load(t)
		}
	}

	was := func(old *start) string { return fmt.Sprintf("%.2f MB at %s", bench.Median(old.bytes)/1e6, *bench.Base) }
	bench.Judge("Download for a figure of lanes", bench.Median(figure.bytes)/1e6, figureBudget/1e6, " MB", was(oldFigure))
	bench.Judge("Download for the full page", bench.Median(page.bytes)/1e6, pageBudget/1e6, " MB", was(oldPage))
	pagePicture, figurePicture := bench.Median(page.pictureMs), bench.Median(figure.pictureMs)
	bench.Judge("First picture of the scene", max(pagePicture, figurePicture)/1000, 0.5, " s", fmt.Sprintf("page %.0f ms, figure %.0f ms", pagePicture, figurePicture))
	ratio, detail := figure.against(oldFigure)
	bench.Judge("First frame of a figure, against "+*bench.Base, ratio, startTarget(t), "×", detail)
	ratio, detail = page.against(oldPage)
	bench.Judge("First frame of the page, against "+*bench.Base, ratio, startTarget(t), "×", detail)
	ratio, detail = figure.against(hello)
	bench.Judge("First frame of a figure, against hello world", ratio, 1, "×", detail)
	report(t, map[string]float64{"figure-ms": bench.Median(figure.ms), "page-ms": bench.Median(page.ms), "hello-ms": bench.Median(hello.ms)})
}

// startTarget returns the most that the time to the first frame may be, as a multiple of the base's.
// It is a fifth less against a base whose modules are only gzipped.
func startTarget(t *testing.B) float64 {
	if bytes.Contains(baseSite(t)["index.html"], []byte(".wasm.gz")) {
		return 0.8
	}
	return noWorse
}

// manyChanges returns the link of a run with the most changes of settings that a link can hold.
func manyChanges() string {
	var settings [2]link.Experiment
	for i := range settings {
		settings[i], _, _ = link.Parse(fmt.Sprint("loop=variable&speed=", 900+i))
	}
	times := make([]time.Duration, 30_000)
	for i := range times {
		times[i] = time.Duration(i+1) * (time.Second / 60)
	}
	rec := sim.RecordOf(settings[0], times)
	for i := range 20_000 {
		rec.Events = append(rec.Events, sim.Event{Frames: []int64{int64(i + 1)}, Change: &settings[i%2]})
	}
	return share.Pack(rec)
}

// heartbeat is a script that keeps the longest time for which the page's thread was not free.
const heartbeat = `window.blocked = 0; {
	let last = performance.now();
	setInterval(() => { const now = performance.now(); blocked = Math.max(blocked, now - last); last = now }, 4) }`

func BenchmarkOpenALinkWithManyChanges(t *testing.B) {
	for _, place := range []struct {
		name string
		open func(b *tab, query string)
	}{
		{"the page", func(b *tab, query string) { b.visit(origin + "/?" + query) }},
		{"a host page", func(b *tab, query string) {
			b.host(origin+"/", `<tick-lab src="?`+query+`"></tick-lab>`)
			b.run("labs()[0].getLink()")
		}},
	} {
		var blocked [2][]float64
		for range 5 {
			for i, query := range []string{"loop=variable", manyChanges()} {
				b := newTab(t)
				b.inject(heartbeat)
				place.open(b, query)
				time.Sleep(1200 * time.Millisecond)
				blocked[i] = append(blocked[i], eval[float64](b, "blocked"))
				b.close()
			}
		}
		usual, many := bench.Median(blocked[0]), bench.Median(blocked[1])
		bench.Judge("20,000 changes block "+place.name, many/usual, 2, "×", fmt.Sprintf("%.0f ms against %.0f ms for an ordinary start", many, usual))
	}
	report(t, nil)
}
