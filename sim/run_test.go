package sim_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

func ExampleSimulate() {
	report, _ := sim.Simulate("load=50", sim.Seconds(10))
	for _, lane := range report.Lanes {
		fmt.Printf("%-8s %d steps, %.1f game seconds, %v tunnelled\n", lane.Loop, lane.Steps, lane.GameSeconds, lane.Scene["tunnelled"])
	}
	// Output:
	// variable 200 steps, 10.0 game seconds, 21 tunnelled
	// fixed    598 steps, 10.0 game seconds, 0 tunnelled
	// locked   200 steps, 3.3 game seconds, 0 tunnelled
}

func TestStepsStopInMidFrame(t *testing.T) {
	l := simulate(t, "loop=fixed&hz=10", sim.Steps(8))[0]
	if want := map[int64]int64{6: 1, 2: 1}; l.Frames != 2 || !reflect.DeepEqual(l.StepsPerFrame, want) || math.Abs(l.OwedSeconds-4.0/60) > 1e-8 {
		t.Errorf("%+v", l)
	}
}

func TestLittleEffortGivesTheSameRunInMoreCalls(t *testing.T) {
	const query = "load=30&jitter=40&shots=100"
	r, calls := sim.New(parse(t, query)), 1
	for !r.Advance(10*time.Second, 500) {
		calls++
	}
	if want := simulate(t, query, sim.Seconds(10)); calls < 20 || !reflect.DeepEqual(r.Report().Lanes, want) {
		t.Errorf("after %d calls:\n%+v\nwant\n%+v", calls, r.Report().Lanes, want)
	}
}

func TestRunsPastTheBudgetFail(t *testing.T) {
	for query, n := range map[string]sim.Length{
		"":                                       sim.Seconds(math.Inf(1)),
		"loop=fixed&rate=1000&speed=1&shots=2e4": sim.Seconds(3600),
		"loop=locked&spike=60000&every=0.1":      sim.Steps(1e6),
	} {
		if _, err := sim.Simulate(query, n); !errors.Is(err, sim.ErrBudget) {
			t.Errorf("%q: got %v", query, err)
		}
	}
}

func TestTooManyShotsAreReportedNotHidden(t *testing.T) {
	report, err := sim.Simulate("loop=variable&shots=20000&timescale=100&spike=60000", sim.Seconds(100))
	if err != nil || len(report.Warnings) != 1 || !strings.Contains(report.Warnings[0], "were not fired") {
		t.Errorf("error %v, warnings %q", err, report.Warnings)
	}
}

func TestJitterFollowsNoiseAndLeavesTheSceneAlone(t *testing.T) {
	l := simulate(t, "loop=variable&jitter=60&a.noise=1&b.noise=1&c.noise=2", sim.Seconds(10))
	if l[0].Hash != l[1].Hash || l[0].Hash == l[2].Hash {
		t.Errorf("hashes are %s, %s, %s; want only the first two equal", l[0].Hash, l[1].Hash, l[2].Hash)
	}
	if one, two := simulate(t, "seed=1", sim.Steps(99)), simulate(t, "seed=2", sim.Steps(99)); one[1].Hash == two[1].Hash {
		t.Error("the seed does not reach the scene")
	}
}

func TestLoadAppliesLiveAndALoopRestarts(t *testing.T) {
	r := sim.New(link.Default())
	r.Advance(time.Second, plenty)
	if r.Change(parse(t, "loop=fixed")) || r.Change(parse(t, "seed=2")) || !r.Change(parse(t, "load=50")) {
		t.Fatal("only the load should apply without a restart")
	}
	r.Advance(3*time.Second, plenty)
	if frames := r.Report().Lanes[0].Frames; frames != 60+40 {
		t.Errorf("got %d frames; want 60 before the change and 40 after", frames)
	}
	for i, want := range []scene.Pace{{FPS: 20, Steps: 20, Speed: 1}, {FPS: 20, Steps: 60, Speed: 1}, {FPS: 20, Steps: 20, Speed: 1.0 / 3}} {
		got := r.Readouts(3 * time.Second)[i]
		if math.Abs(got.FPS-want.FPS)+math.Abs(got.Steps-want.Steps)+math.Abs(got.Speed-want.Speed) > 1e-3 {
			t.Errorf("lane %s reads %+v; want %+v", got.Lane, got.Pace, want)
		}
	}
}

func TestATapFiresInEveryLane(t *testing.T) {
	r := sim.New(parse(t, "shots=0"))
	r.Input(scene.Input{Action: scene.Tap})
	r.Advance(time.Second, plenty)
	for _, l := range r.Report().Lanes {
		if l.Scene["fired"] != 1 || l.Scene["blocked"] != 1 {
			t.Errorf("lane %s: %v", l.Name, l.Scene)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r, now := sim.New(parse(t, "load=30")), 20*time.Second
	var list display.List
	r.Advance(now, plenty)
	frames := func() {
		for range 300 {
			now += time.Second / 60
			r.Advance(now, plenty)
			r.Draw(&list, 900, 160)
		}
	}
	if allocations := testing.AllocsPerRun(3, frames); allocations > 0 {
		t.Errorf("300 frames made %v allocations", allocations)
	}
}

func BenchmarkDefaultHour(b *testing.B) {
	for b.Loop() {
		simulate(b, "", sim.Seconds(3600))
	}
}

func BenchmarkDraw(b *testing.B) {
	r := sim.New(parse(b, "load=50"))
	r.Advance(10*time.Second, plenty)
	var list display.List
	for b.Loop() {
		r.Draw(&list, 900, 160)
	}
}
