package browser

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"ticklab/web/game/serve"
)

// countingSite serves the site, and returns which modules have been asked for, in order.
func countingSite(t *testing.T, cors bool) (address string, modules func() string) {
	var mu sync.Mutex
	var asked []string
	note := func(name string) {
		mu.Lock()
		defer mu.Unlock()
		if strings.Contains(name, ".figure.wasm.") {
			asked = append(asked, "figure")
		} else if strings.Contains(name, ".wasm.") {
			asked = append(asked, "full")
		}
	}
	modules = func() string {
		mu.Lock()
		defer mu.Unlock()
		return strings.Join(slices.Compact(slices.Clone(asked)), " ")
	}
	if !cors {
		return dumbSite(t, func(name string, _ http.Header) { note(name) }), modules
	}
	handler := serve.Handler(files)
	return listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		note(r.URL.Path)
		handler.ServeHTTP(w, r)
	})), modules
}

func TestALinkFetchesOnlyTheModuleThatItNeeds(t *testing.T) {
	for query, want := range map[string]string{
		"embed=1&scene=jump&controls=load": "figure",
		"embed=1&b.view=timeline":          "full",
		"load=50":                          "full",
		"embed=1&controls=view":            "figure full", // the loader guesses wrong
	} {
		b := newTab(t)
		address, modules := countingSite(t, true)
		b.visit(address + "?" + query)
		b.untilWall(0.1)
		if got := modules(); got != want {
			t.Errorf("%s fetched %q", query, got)
		}
		b.close()
	}
}

func TestTheFullModuleTakesOverWhereTheFigureStood(t *testing.T) {
	for attribute, cors := range map[string]bool{"": true, `sandbox="allow-scripts"`: false} {
		b := newTab(t)
		address, modules := countingSite(t, cors)
		b.host(address, fmt.Sprintf(`<tick-lab id="lab" src="?loop=variable" %s></tick-lab>`, attribute))
		b.eventually("await wall(lab) > 0.2")
		b.run("lab.set({load: 50})")
		b.eventually("await wall(lab) > 1")
		b.run("lab.pause().then(lab.getReport).then(report => { window.before = report.lanes[0] })")
		if got := modules(); got != "figure" {
			t.Errorf("so far it has fetched %q", got)
		}

		// The second message arrives while there is no module to answer it.
		b.run(`Promise.all([lab.set({view: "timeline"}), lab.getReport()]).then(answers => { window.answers = answers })`)
		b.check(`answers[0].link.includes("view=timeline") && answers[0].paused && count("ready") === 1`)
		b.check(`answers[1].lanes[0].hash === before.hash && answers[1].lanes[0].frames === before.frames`)
		b.run("lab.play()")
		b.eventually("await wall(lab) > before.wallSeconds + 0.3")
		if got := modules(); got != "figure full" {
			t.Errorf("it fetched %q", got)
		}
		b.close()
	}
}
