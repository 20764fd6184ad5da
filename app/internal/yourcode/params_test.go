package yourcode

import (
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/pagetest"
	"ticklab/sim/example"
	"ticklab/sim/link"
)

const tunable = `const pace = param("pace", {min: 0, max: 9, value: 1, label: "<b>Pace</b>"});
function update() { verdict("going at " + pace(), true); }`

func TestALinksParamsWaitForConsentAndThenGetTheirNotices(t *testing.T) {
	visit(t, withCode("scene=code&loop=variable&param.pace=20&param.race=1", "scenecode", tunable), func(r *pagetest.Reader) {
		r.Sees("Run this code", "!is outside", "!is not a setting")
		r.Press("Run this code")
		r.Wait(time.Second)
		r.Sees("<b>Pace</b>", "going at 9", `param.pace: "20" is outside 0–9; using 9`, `"param.race" is not a setting`)
	})
}

func TestAControlKeepsItsValueThroughABadDeclaration(t *testing.T) {
	w := &world{framed: true}
	w.visit(t, withCode("scene=code&loop=variable", "scenecode", tunable), func(r *pagetest.Reader) {
		r.Enter("#code-param-pace", "7")
		rewrite(r, "min: 0", "min: 10")
		r.Sees(`Line 1: RangeError: param "pace": its min, 10, must be less than its max, 9`)
		rewrite(r, "min: 10, max: 9", "min: 0, max: 5")
		r.Wait(time.Second)
		r.Sees("going at 5", "using 5")
		rewrite(r, "max: 5", "max: 50")
		r.Wait(time.Second)
		r.Sees("going at 7", "!using 5")
		if !strings.Contains(r.Address, "param.pace=7") {
			t.Errorf("the address is %s", r.Address)
		}
	})
}

func TestAnExampleWithCodeRunsUnasked(t *testing.T) {
	for _, x := range example.All() {
		if link.HasCode(x.Link) {
			visit(t, "?"+x.Link, func(r *pagetest.Reader) {
				r.Wait(time.Second / 2)
				r.Sees(x.Text, "!Run this code")
				if steps(r) == 0 {
					t.Errorf("%s does not play", x.Name)
				}
			})
		}
	}
}
