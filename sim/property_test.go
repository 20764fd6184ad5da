package sim_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim"
	"ticklab/sim/link"
)

const plenty = sim.Budget

func parse(t rapid.TB, query string) link.Experiment {
	t.Helper()
	e, notices, err := link.Parse(query)
	if err != nil || len(notices) > 0 {
		t.Fatalf("%s: error %v, notices %q", query, err, notices)
	}
	return e
}

func frameTimes(t *rapid.T) []time.Duration {
	gaps := rapid.SliceOfN(rapid.Int64Range(0, 400e6), 1, 120).Draw(t, "gaps")
	times, now := make([]time.Duration, len(gaps)), time.Duration(0)
	for i, gap := range gaps {
		now += time.Duration(gap)
		times[i] = now
	}
	return times
}

func play(e link.Experiment, times []time.Duration) []sim.LaneReport {
	r := sim.NewFed(e)
	r.Feed(times...)
	r.Advance(sim.MaxWall, plenty)
	return r.Report().Lanes
}

func TestAFixedLaneHasTheSameHashWhateverTheFrames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		query := fmt.Sprintf("loop=fixed&seed=%d&rate=%.2f&maxsteps=%d&maxdt=%d", rapid.Uint32().Draw(t, "seed"),
			rapid.Float64Range(1, 300).Draw(t, "rate"), rapid.IntRange(0, 6).Draw(t, "maxsteps"), rapid.IntRange(0, 3).Draw(t, "maxdt")*100)
		got := play(parse(t, query), frameTimes(t))[0]
		want, err := sim.Simulate(query, sim.Steps(got.Steps))
		if err != nil || got.Hash != want.Lanes[0].Hash {
			t.Fatalf("after %d steps: %s, but the model clock gives %+v (%v)", got.Steps, got.Hash, want.Lanes, err)
		}
	})
}

func TestTimeAddsUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale := float64(rapid.IntRange(1, 1000).Draw(t, "scale")) / 100
		e := parse(t, fmt.Sprintf("a.loop=variable&b.loop=fixed&c.loop=semi&d.loop=timer&a.smooth=5&b.snap=60&c.cap=30&timescale=%v&rate=%d&maxdt=%d&maxsteps=%d&timer=%d", scale,
			rapid.IntRange(1, 200).Draw(t, "rate"), rapid.IntRange(0, 300).Draw(t, "maxdt"),
			rapid.IntRange(0, 5).Draw(t, "maxsteps"), rapid.IntRange(0, 20).Draw(t, "timer")))
		for _, l := range play(e, frameTimes(t)) {
			if sum := l.GameSeconds + l.OwedSeconds + l.DroppedSeconds; math.Abs(sum-l.WallSeconds*scale) > 2e-9 {
				t.Fatalf("%+v", l)
			}
		}
	})
}

func TestSweptCollisionLetsNoShotThrough(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		speed := rapid.Float64Range(1, 100000).Draw(t, "speed")
		e := parse(t, fmt.Sprintf("loop=variable&collide=swept&speed=%.3f&wall=%.3f&size=%.3f&timescale=%.2f", speed,
			rapid.Float64Range(1, 200).Draw(t, "wall"), rapid.Float64Range(0, 100).Draw(t, "size"), rapid.Float64Range(0.01, 100).Draw(t, "scale")))
		times := frameTimes(t)
		// A last long frame brings even the slowest shots to the wall.
		l := play(e, append(times, times[len(times)-1]+time.Minute))[0]
		if arrived := (l.GameSeconds-0.2)*speed > 450; l.Scene["tunnelled"] > 0 || arrived && l.Scene["blocked"] == 0 {
			t.Fatalf("%+v", l)
		}
	})
}

func TestTheShareThatTunnelsFollowsTheFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		speed, rate := rapid.IntRange(300, 5000).Draw(t, "speed"), rapid.IntRange(5, 100).Draw(t, "rate")
		wall, size := rapid.IntRange(1, 60).Draw(t, "wall"), rapid.IntRange(0, 20).Draw(t, "size")
		report, _ := sim.Simulate(fmt.Sprintf("loop=fixed&shots=500&speed=%d&rate=%d&wall=%d&size=%d", speed, rate, wall, size), sim.Seconds(14))
		share, finished := tunnelledShare(report.Lanes[0])
		if want := max(0, 1-float64((wall+size)*rate)/float64(speed)); finished < 5000 || math.Abs(share-want) > 0.03 {
			t.Fatalf("%.3f of %v shots tunnelled; want %.3f", share, finished, want)
		}
	})
}
