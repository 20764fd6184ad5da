package browser

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"ticklab/sim/link"
	"ticklab/web/game/serve"
	"ticklab/web/internal/site"
)

// unshrunkSite serves the site, and beside it a program as Go builds it.
func unshrunkSite(t *testing.T, program string) (home string, downloads *atomic.Int32) {
	module, err := site.Compile("../..", program)
	if err != nil {
		t.Fatal(err)
	}
	downloads = &atomic.Int32{}
	rest := serve.Handler(files)
	return listenOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/unshrunk.wasm" {
			rest.ServeHTTP(w, r)
			return
		}
		downloads.Add(1)
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(module)
	})), downloads
}

// useUnshrunk is a script that has the page run that program in place of its module.
const useUnshrunk = `{
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = (_, imports) => instantiate(fetch("unshrunk.wasm"), imports) }`

// outputs returns what a module gives, by name: a report for each scene and loop, and its page's text and pixels.
func outputs(t *testing.T, address, script string) map[string]string {
	b := newTab(t)
	defer b.close()
	b.inject(script)
	b.visit(address)
	b.untilWall(1.9) // the last frame before 2 s
	b.until(painted)
	b.untilRedrawn()
	all := map[string]string{
		"the text":   eval[string](b, `document.body.innerText`),
		"the pixels": eval[string](b, `[...document.querySelectorAll("ticklab-canvas")].map(e => e.canvas.toDataURL()).join()`),
	}
	var choices []string
	for _, kind := range (link.Catalog{}).Scenes() {
		choices = append(choices, "scene="+kind.Name)
	}
	for _, kind := range (link.Catalog{}).Loops() {
		choices = append(choices, "loop="+kind.Name)
	}
	for _, choice := range choices {
		all[choice] = eval[string](b, fmt.Sprintf(`JSON.stringify(ticklab.run(%q, {seconds: 3}))`, choice+"&hz=75&jitter=23&spike=400&every=1"))
	}
	return all
}

func TestShrinkingChangesNothingThatTheModulesDo(t *testing.T) {
	const staged = "load=50&at=2&autoplay=0"
	for program, query := range map[string]string{"./wasm": "?" + staged, "./wasm/figure": "?embed=1&" + staged} {
		got := outputs(t, origin+"/"+query, "")
		home, downloads := unshrunkSite(t, program)
		for name, want := range outputs(t, home+query, useUnshrunk) {
			if got[name] != want || want == "" {
				t.Errorf("%s, %s: shrunk, it gives\n%.2000s\nand unshrunk\n%.2000s", program, name, got[name], want)
			}
		}
		if n := downloads.Load(); n != 1 {
			t.Errorf("%s: the page downloaded %d unshrunk modules", program, n)
		}
	}
}
