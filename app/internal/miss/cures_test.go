package miss

import (
	"slices"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

func TestEveryCureCuresOnTheSameFrames(t *testing.T) {
	for _, query := range []string{"load=50", "load=20&jitter=70&speed=2000&wall=7", "loop=fixed&rate=20&stepload=9&draw=interpolate"} {
		for _, length := range []time.Duration{9 * time.Second, 5 * time.Minute} {
			e, _, _ := link.Parse(query)
			r := sim.New(e)
			r.KeepPast()
			r.Input(scene.Input{Action: scene.Tap})
			r.Advance(length, sim.Budget)
			misses, _ := r.Misses(0)
			rec, origin := sameFrames(r)
			trials, err := tryCures(rec, "a", misses[0], func(float64) bool { return true })
			if err != nil || len(trials) < 4 || trials[0].missed == 0 {
				t.Fatalf("%s: %v, %+v", query, err, trials)
			}
			if seen := r.Report().Lanes[0].Scene["tunnelled"]; origin == 0 && trials[0].missed != seen || (origin == 0) != (length < time.Minute) {
				t.Errorf("%s: from %v, with no change %v shots miss, and %v did", query, origin, trials[0].missed, seen)
			}
			if i := slices.IndexFunc(trials[1:], func(c trial) bool { return c.missed > 0 || c.finished == 0 }); i >= 0 {
				t.Errorf("%s: %+v", query, trials[1+i])
			}
		}
	}
}

func TestTheSumAndTheDistancesAgree(t *testing.T) {
	m := scene.Miss{Step: 7, DT: 50 * time.Millisecond, From: -22.5, To: 22.5, Speed: 900, Wall: 16, Size: 4}
	if got, want := sum(m), "900 px/s × 50 ms = 45 px; wall and projectile are 20\u00a0px."; got != want {
		t.Errorf("got %q", got)
	}
	if before, after := gaps(m); before+20+after != 45 {
		t.Errorf("the gaps are %v and %v", before, after)
	}
}
