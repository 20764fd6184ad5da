package scenes_test

import (
	"slices"
	"testing"
	"time"

	"ticklab/sim/internal/scenes"
	"ticklab/sim/scene"
)

func TestDeclaredNumbersAndTotalsAgree(t *testing.T) {
	for _, kind := range scenes.Kinds() {
		runs := extremes(kind.Settings)
		given := map[string]int{} // how many of the runs have each total
		for _, v := range runs {
			p := &player{Scene: kind.New(v)}
			p.frames(3, 20*time.Millisecond)
			for name := range p.Totals() {
				given[name]++
			}
		}
		for _, n := range kind.Numbers {
			count := given[n.Name]
			agrees := count == len(runs)
			switch {
			case n.Derive != nil:
				agrees = count == 0
			case n.Optional:
				agrees = count > 0 && count < len(runs)
			}
			if !agrees {
				t.Errorf("%s declares %+v, which is in the totals of %d of %d runs", kind.Name, n, count, len(runs))
			}
			delete(given, n.Name)
		}
		for name := range given {
			t.Errorf("%s gives %q, and does not declare it", kind.Name, name)
		}
		if !slices.ContainsFunc(kind.Numbers, func(n scene.Number) bool { return n.Name == kind.MainNumber }) {
			t.Errorf("%s: the main number %q is not declared", kind.Name, kind.MainNumber)
		}
	}
}
