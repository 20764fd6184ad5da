package browser

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/web/browser/internal/bench"
	"ticklab/web/game/serve"
	"ticklab/web/internal/site"
	"ticklab/web/internal/tour"
)

func BenchmarkMemoryAfter20Figures(t *testing.B) {
	article := strings.Repeat(`<p style="height:500px">Words.</p><tick-lab src="`+aFigure+`"></tick-lab>`, 20)
	read := func(files site.Files) float64 {
		b := newTab(t)
		defer b.close()
		b.host(listenOn(t, serve.Handler(files)), article)
		for i := range 20 {
			b.run(fmt.Sprintf(`labs()[%d].scrollIntoView({block: "center"})`, i))
			b.eventually(fmt.Sprintf("await wall(labs()[%d]) > 0.7", i))
		}
		time.Sleep(5 * time.Second)
		return b.rendererBytes() / 1e6
	}
	old, now := read(baseSite(t)), read(files)
	bench.Judge("Memory after 20 figures, against "+*bench.Base, now/old, noWorse, "×", fmt.Sprintf("%.0f MB against %.0f MB", now, old))
	report(t, map[string]float64{"MB": now})
}

// longTasks defines a script function that gives the longest task since it was last called, in
// ms. The browser reports none under 50 ms.
const longTasks = `{
	let longest = 0;
	new PerformanceObserver(list => longest = Math.max(longest, ...list.getEntries().map(task => task.duration))).observe({type: "longtask"});
	window.longestTask = async () => {
		await new Promise(done => setTimeout(done, 500));
		const result = longest;
		longest = 0;
		return result;
	} }`

func BenchmarkLongestTask(t *testing.B) {
	b := open(t, "?load=50&at=10")
	b.untilWall(11)
	b.run(longTasks)
	longest := eval[map[string]float64](b, `(async () => {
		const longest = {};
		await `+tour.Script+`(async name => longest[name] = await longestTask());
		return longest })()`)
	b.close()

	// Four lanes at the highest rate remember the most frames.
	b = open(t, "?hz=1000&a.loop=variable&b.loop=fixed&c.loop=locked&d.loop=semi&at=65&autoplay=0")
	b.until(`(document.querySelector(".consent .primary")?.click(), ticklab.report().lanes[3].wallSeconds >= 65)`)
	b.run(longTasks + catchFiles)
	b.press("Share")
	longest["Share, of a long run"] = eval[float64](b, "longestTask()")
	for _, file := range [][2]string{
		{"Frames as CSV", "ticklab.csv"}, {"SVG still", "ticklab.svg"}, {"Animated GIF", "ticklab.gif"}, {"Offline page", "ticklab.html"},
	} {
		b.press(file[0])
		b.eventually(fmt.Sprintf("saved[%q]", file[1]))
		longest[file[0]] = eval[float64](b, "longestTask()")
	}

	names := slices.SortedFunc(maps.Keys(longest), func(a, b string) int { return cmp.Compare(longest[b], longest[a]) })
	var details []string
	for _, name := range names {
		if longest[name] > 0 {
			details = append(details, fmt.Sprintf("%s %.0f", name, longest[name]))
		}
	}
	bench.Judge("Longest task after start-up", longest[names[0]], 200, " ms", fmt.Sprintf("of %d views and files, over 50 ms: %s", len(names), strings.Join(details, "; ")))
	report(t, map[string]float64{"ms": longest[names[0]]})
}
