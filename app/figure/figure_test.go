package figure_test

import (
	"testing"

	"ticklab/app/figure"
	"ticklab/sim/link"
)

func TestOnlyAFigureOfLanesSuffices(t *testing.T) {
	for query, want := range map[string]bool{
		"embed=1": true, "embed=1&scene=jump&loop=fixed&controls=load,loop&show=picture,scrubber": true, "embed=1&load=-5&view=lanes": true,
		"load=50": false, "embed=1&b.view=timeline": false, "embed=1&lesson=x": false, "embed=1&exercise=x": false,
		"embed=1&b.loop=code": false, "embed=1&scene=code": false, "embed=1&loopcode=x": false, "embed=1&show=editor": false,
		"embed=1&show=picture,editor": false, "embed=1&b.loopdraft=x": false, "embed=1&game=x": false, "embed=1&controls=view": false, "embed=1&newsetting=1": false,
	} {
		e, notices, err := link.Catalog{}.Parse(query)
		if got := figure.Suffices(e, notices); err != nil || got != want {
			t.Errorf("%s: %v, %v", query, got, err)
		}
	}
}
