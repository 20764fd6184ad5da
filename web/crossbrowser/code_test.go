//go:build unix

package crossbrowser

import (
	"fmt"
	"net/http/httptest"
	"os"
	"reflect"
	"strings"
	"testing"

	"ticklab/app/course"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
	"ticklab/web/game/serve"
	"ticklab/web/internal/site"
)

func TestYourCodeInOtherBrowsers(t *testing.T) {
	if os.Getenv("OTHER_BROWSERS") == "" {
		t.Skip(`run "make test-browsers"`)
	}
	files, err := site.Draft("../..", "")
	must(t, err)
	home := httptest.NewServer(serve.Handler(files))
	defer home.Close()
	catalog := script.Catalog(native.Engine{})

	for name, start := range map[string]func(*testing.T) browser{"Firefox": firefox, "WebKit": webkit} {
		t.Run(name, func(t *testing.T) {
			b := start(t)
			b.visit(home.URL + "/?exercise=clamp&autoplay=0")
			until(t, b, `document.querySelector("ticklab-editor")?.shadowRoot.querySelectorAll(".cm-line").length > 10`)
			ask[any](t, b, `document.getElementById("code-check").click()`)
			until(t, b, `document.querySelector(".marking")?.innerText.includes("no-clamp")`)

			run := func(e link.Experiment) sim.Report {
				return ask[sim.Report](t, b, fmt.Sprintf(`return ticklab.run(%q, {seconds: 1})`, e.String()))
			}
			for _, x := range course.Examples() {
				want, err := sim.SimulateExperiment(x.Experiment(catalog), sim.Seconds(1))
				must(t, err)
				if got := run(x.Experiment(catalog)); !reflect.DeepEqual(got, want) {
					t.Errorf("%s:\n got %+v\nwant %+v", x.Slug, got, want)
				}
			}
			for code, want := range map[string]string{"for (;;);": "does not return", "[].indexOf.call({length: 2 ** 53 - 1}, 1)": "does too much", "const f = () => f() + 1; f()": "too deep"} {
				e, _ := catalog.Build(link.Query{{Lane: "a", Name: "loop", Value: "code"}, {Lane: "b", Name: "loop", Value: "code"}, {Lane: "a", Name: "loopcode", Value: code}})
				if got := run(e); len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], want) || got.Lanes[1].Steps != 60 {
					t.Errorf("%s gave %+v", code, got)
				}
			}
		})
	}
}
