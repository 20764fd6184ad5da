package browser

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/share"
	"ticklab/web/game/serve"
)

// aFigure is the query of the plainest figure of lanes.
const aFigure = "?embed=1&load=50"

// fetched is a script that gives the bytes which the page has downloaded.
const fetched = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`

// coldLoads returns the medians of some figures over three loads at 9 Mbit/s, each with an empty cache.
func coldLoads(t *testing.B, address, ready string, figures ...string) (medians []float64) {
	samples := make([][]float64, len(figures))
	for round := range 4 {
		b := probed(t, "")
		_, err := chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: 20, DownloadThroughput: 9e6 / 8, UploadThroughput: -1}},
		})
		b.must(err)
		b.do(chromedp.Navigate(address))
		b.until(ready)
		for i := 0; i < len(figures) && round > 0; i++ { // in round 0 the server compresses its files
			samples[i] = append(samples[i], eval[float64](b, figures[i]))
		}
		b.close()
	}
	for _, s := range samples {
		medians = append(medians, median(s))
	}
	return medians
}

func BenchmarkStartAt9Mbit(t *testing.B) {
	// The first animation frame only marks the time; the second is simulated.
	const playing, firstFrame = "probe.frames.length > 1", "probe.frames[1].at"
	const firstPicture = "probe.stillAt"
	hello := coldLoads(t, listenOn(t, serve.Handler(helloSite(t))), `document.querySelector("h1")`, "shown")[0]
	old := coldLoads(t, listenOn(t, serve.Handler(baseSite(t)))+aFigure, playing, firstFrame, fetched)
	figure := coldLoads(t, origin+"/"+aFigure, playing, firstFrame, fetched, firstPicture)
	page := coldLoads(t, origin, playing, firstFrame, fetched, firstPicture)

	judge("Download for a figure of lanes", figure[1]/1e6, 1.6, " MB", fmt.Sprintf("%.2f MB at %s", old[1]/1e6, *base))
	judge("Download for the full page", page[1]/1e6, 2.3, " MB", fmt.Sprintf("its first simulated frame is at %.2f s", page[0]/1000))
	judge("First picture of the scene", max(page[2], figure[2])/1000, 0.5, " s", fmt.Sprintf("page %.0f ms, figure %.0f ms", page[2], figure[2]))
	judge("First frame of a figure, against "+*base, figure[0]/old[0], noWorse, "×", fmt.Sprintf("%.0f ms against %.0f ms", figure[0], old[0]))
	judge("First frame of a figure, against hello world", figure[0]/hello, 1, "×", fmt.Sprintf("%.0f ms against %.0f ms", figure[0], hello))
	report(t, map[string]float64{"figure-ms": figure[0], "page-ms": page[0], "base-ms": old[0], "hello-ms": hello})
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
		usual, many := median(blocked[0]), median(blocked[1])
		judge("20,000 changes block "+place.name, many/usual, 2, "×", fmt.Sprintf("%.0f ms against %.0f ms for an ordinary start", many, usual))
	}
	report(t, nil)
}
