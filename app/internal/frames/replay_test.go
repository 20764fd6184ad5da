package frames

import (
	"slices"
	"testing"
	"time"

	"ticklab/sim/diagnose"
	"ticklab/sim/link"
)

func TestAStretchKeepsItsFramesLengths(t *testing.T) {
	const s = time.Second
	times := []time.Duration{0, 1 * s, 3 * s, 4 * s, 9 * s}
	for _, c := range []struct {
		from, to float64
		want     []time.Duration
	}{{0, 9, times}, {2, 4.5, []time.Duration{2 * s, 3 * s}}, {5, 5, []time.Duration{5 * s}}, {9.1, 9.1, []time.Duration{5 * s}}} {
		if got := cut(times, c.from, c.to); !slices.Equal(got, c.want) {
			t.Errorf("%v to %v s: got %v, want %v", c.from, c.to, got, c.want)
		}
	}
}

func TestACureGetsALaneBesideItsFault(t *testing.T) {
	e, notices := link.Catalog{}.Build(diagnose.Cure{Loop: "loop=fixed&rate=50", Settings: "snap=60"}.Lanes())
	if want := "v=1&a.loop=fixed&b.loop=fixed&rate=50&b.snap=60"; e.String() != want || notices != nil {
		t.Errorf("got %s, %q", e, notices)
	}
}

func TestTheGamesStepRateReachesEveryLaneThatHasOne(t *testing.T) {
	e, _, _ := link.Parse("a.loop=variable&b.loop=fixed&b.rate=20&c.loop=unity")
	for rate, want := range map[float64][]string{0: {"20", "50"}, 60: {"60", "60"}, 30: {"30", "30"}} {
		got := atRate(e, rate)
		if rates := []string{got.Get("b", "rate"), got.Get("c", "rate")}; !slices.Equal(rates, want) || got.Owns("a", "rate") {
			t.Errorf("rate %v: %s", rate, got)
		}
	}
}
