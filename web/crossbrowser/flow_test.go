//go:build unix

package crossbrowser

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"testing"

	"ticklab/sim"
	"ticklab/sim/example"
	"ticklab/sim/link"
	"ticklab/web/game/serve"
	"ticklab/web/internal/site"
	"ticklab/web/internal/tour"
)

// ask runs the body of an async function.
func ask[T any](t *testing.T, b browser, body string) (value T) {
	t.Helper()
	must(t, json.Unmarshal([]byte(b.eval(`(async () => {`+body+`})().then(value => JSON.stringify(value ?? null))`)), &value))
	return value
}

func until(t *testing.T, b browser, condition string) {
	t.Helper()
	ask[any](t, b, `for (const end = Date.now() + 90000; !(`+condition+`); await new Promise(done => setTimeout(done, 50))) {
		if (Date.now() > end) throw new Error("still not true; the page says " + document.body.innerText)}`)
}

func TestOtherBrowsers(t *testing.T) {
	if os.Getenv("OTHER_BROWSERS") == "" {
		t.Skip(`run "make test-browsers"`)
	}
	files, err := site.Draft("../..", "")
	must(t, err)
	home := httptest.NewServer(serve.Handler(files))
	defer home.Close()
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><script src="%s/embed.js"></script>
			<tick-lab id="plain" src="?loop=variable">Poster</tick-lab>
			<tick-lab id="boxed" src="?loop=variable" sandbox="allow-scripts"></tick-lab>`, home.URL)
	}))
	defer host.Close()

	for name, start := range map[string]func(*testing.T) browser{"Firefox": firefox, "WebKit": webkit} {
		t.Run(name, func(t *testing.T) {
			b := start(t)
			mainFlow(t, b, home.URL)
			sameHashes(t, b)
			everyViewAsAFigure(t, b, home.URL)
			yourCode(t, b, home.URL)
			yourGame(t, b, home.URL)
			b.visit(host.URL)
			for _, lab := range []string{"plain", "boxed"} {
				ask[any](t, b, lab+`.scrollIntoView(); await `+lab+`.set({load: 50})`)
				until(t, b, `(await `+lab+`.getReport()).lanes[0].scene.tunnelled > 0`)
				until(t, b, lab+`.offsetHeight > 150 && `+lab+`.offsetHeight < 400`)
				takeOver(t, b, lab)
			}
		})
	}
}

// mainFlow agrees to real load, sees a variable step miss, and visits every view.
func mainFlow(t *testing.T, b browser, home string) {
	b.visit(home + "/?clock=real&load=50")
	until(t, b, `window.ticklab && document.querySelector(".stage .consent-card button")`)
	at := ask[[]int](t, b, `const e = document.querySelector(".stage .consent-card button");
		e.scrollIntoView({block: "center"});
		const r = e.getBoundingClientRect();
		return [r.x + 9, r.y + 9].map(Math.round)`)
	b.click(at[0], at[1])
	until(t, b, `ticklab.report().lanes[0].scene.tunnelled > 2`)
	if fixed := ask[sim.Report](t, b, `return ticklab.report()`).Lanes[1].Scene; fixed["tunnelled"] != 0 || fixed["blocked"] == 0 {
		t.Errorf("the fixed lane has %v", fixed)
	}

	b.visit(home + "/?load=50&at=3&autoplay=0")
	t.Log("visited", ask[[]string](t, b, `const seen = []; await `+tour.Script+`(name => {
		if (!document.getElementById("failure").hidden) throw new Error("crashed in " + name);
		seen.push(name)}); return seen`))
}

func sameHashes(t *testing.T, b browser) {
	for _, e := range example.All() {
		if link.HasCode(e.Link) {
			continue // it needs the engine, which TestYourCodeInOtherBrowsers loads
		}
		want, err := sim.Simulate(e.Link, sim.Seconds(3))
		must(t, err)
		if got := ask[sim.Report](t, b, fmt.Sprintf(`return ticklab.run(%q, {seconds: 3})`, e.Link)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", e.Name, got, want)
		}
	}
}
