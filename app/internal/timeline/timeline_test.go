package timeline

import (
	"strings"
	"testing"

	"ticklab/app/internal/pagetest"
	"ticklab/sim/link"
)

func TestTheZoomIsInTheLinkAndLeavesWithIt(t *testing.T) {
	pagetest.Visit(t, "loop=fixed&hz=59.94&view=timeline&at=20", func(r *pagetest.Reader) {
		span := func(want string) {
			t.Helper()
			if got := r.First(".span").String(); got != want {
				r.Errorf("the span is %s, not %s", got, want)
			}
		}
		span("20 s")
		r.Press("Zoom in")
		span("10 s")
		if !strings.Contains(r.Address, "span=10") {
			r.Errorf("the address is %s", r.Address)
		}
		next, _, _ := link.Parse("load=50&view=timeline")
		r.Page.Open(next)
		span("1 s")
	}, Add)
}

func TestAFigureHasNoButtonsOfItsOwn(t *testing.T) {
	pagetest.Visit(t, "embed=1&view=timeline&hz=20&span=0.5&at=1", func(r *pagetest.Reader) {
		r.Sees("In view: 9 frames")
		if r.Find("Zoom in") != nil {
			r.Error("it has the inspector's zoom")
		}
	}, Add)
}
