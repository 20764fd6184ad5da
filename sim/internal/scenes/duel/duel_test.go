package duel_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

const (
	step     = 1000.0 / 60 // ms
	runSpeed = 0.12        // px a ms
)

// start begins a match of one lane, with a fixed loop unless the query names another.
func start(t *testing.T, query string) *sim.Run {
	t.Helper()
	if !strings.Contains(query, "loop=") {
		query += "&loop=fixed"
	}
	e, notices, err := link.Parse("scene=duel&" + query)
	if err != nil || len(notices) > 0 {
		t.Fatal(query, notices, err)
	}
	return sim.New(e)
}

func totals(r *sim.Run) map[string]float64 { return r.Report().Lanes[0].Scene }

func play(t *testing.T, query string, seconds time.Duration) map[string]float64 {
	t.Helper()
	r := start(t, query)
	r.Advance(seconds*time.Second, sim.Budget)
	return totals(r)
}

func within(t *testing.T, query, name string, got map[string]float64, low, high float64) {
	t.Helper()
	if x, ok := got[name]; !ok || x < low || x > high {
		t.Errorf("%s: %s is %v, want %v to %v", query, name, x, low, high)
	}
}

func TestWaitingCostsTheRoundTripHalfATickAndUpToTwoSteps(t *testing.T) {
	for _, c := range []struct{ lag, tick float64 }{{200, 50}, {0, 50}, {70, 50}, {500, 100}} {
		for seed := range 3 {
			query := fmt.Sprintf("netcode=wait&lag=%v&ticrate=%v&seed=%d", c.lag, c.tick/1000, seed)
			within(t, query, "response", play(t, query, 30), c.lag+c.tick/2, c.lag+c.tick/2+2*step)
		}
	}
}

func TestPredictionAnswersAtOnceAndSnapsBackByARoundTripsRun(t *testing.T) {
	for _, lag := range []float64{100, 200, 300} {
		query := fmt.Sprint("netcode=predict&lag=", lag)
		got := play(t, query, 10)
		within(t, query, "response", got, 1, 2*step)
		within(t, query, "snapback", got, runSpeed*(lag-step), runSpeed*(lag+50))
	}
}

func TestReconciliationNeverSnapsBackWhateverTheNetworkAndTheLoop(t *testing.T) {
	for _, query := range []string{"", "lag=1000", "loss=60&lagjitter=300", "loop=variable&jitter=60", "hz=144&rate=37", "spike=900"} {
		within(t, query, "snapback", play(t, query, 20), 0, 0)
	}
	within(t, "", "response", play(t, "", 10), 1, 2*step)
}

func TestTheOtherPlayerTrailsByHalfTheRoundTripPlusTheBuffer(t *testing.T) {
	for query, want := range map[string]float64{"": 200, "lag=60&buffer=50": 80, "lag=1000&buffer=500&ticrate=0.001": 1000} {
		got := play(t, query, 10)
		within(t, query, "behind", got, want-0.5, want+0.5)
		within(t, query, "starved", got, 0, 0)
	}
}

func TestABufferOfKTicksStarvesForPToTheK(t *testing.T) {
	for _, c := range []struct{ p, k float64 }{{0.1, 1}, {0.1, 2}, {0.5, 3}} {
		query, want := fmt.Sprintf("loss=%v&buffer=%v", 100*c.p, 50*c.k), math.Pow(c.p, c.k)
		within(t, query, "starved", play(t, query, 600), 0.8*want, 1.2*want)
	}
}

func TestAPerfectAimMissesOnceTheTargetHasRunItsHalfWidth(t *testing.T) {
	// 12 px at 120 px/s take 100 ms.
	for query, share := range map[string]float64{
		"compensate=off&lag=40&buffer=50": 1, "compensate=off&lag=60&buffer=50": 0, "compensate=off": 0,
		"": 1, "lag=800": 1, "netcode=wait": 1, "buffer=0": 1,
		"lag=1000&buffer=300": 0, // further back than a server will go
	} {
		got := play(t, query, 20)
		within(t, query, "shots", got, 14, 18)
		within(t, query, "hits", got, share*got["shots"], share*got["shots"])
	}
}

func TestLagCompensationHitsAPlayerWhoHasReachedCover(t *testing.T) {
	within(t, "", "covered", play(t, "lag=300", 20), 8, 9)
	within(t, "", "covered", play(t, "lag=40", 20), 0, 0)
	within(t, "", "covered", play(t, "lag=300&compensate=off", 20), 0, 0)
}

func TestLockstepPlaysTheDelayPlusOneStepsInEachCrossingPlusOne(t *testing.T) {
	for _, crossing := range []float64{0, 3, 6, 30} {
		for _, delay := range []float64{0, 2, 6, 30} {
			query := fmt.Sprintf("netcode=lockstep&lag=%.6f&inputdelay=%v", 2*crossing*step, delay)
			got, want := play(t, query, 30), min(1, (delay+1)/(crossing+1))
			within(t, query, "pace", got, want-0.004, want+0.004)
			within(t, query, "theirPace", got, want-0.004, want+0.004)
			within(t, query, "desynced", got, 0, 0)
		}
	}
}

func TestRollbackReplaysTheCrossingLessTheDelayAtFullPaceUnderEight(t *testing.T) {
	for _, c := range []struct{ crossing, delay float64 }{{6, 2}, {6, 0}, {6, 6}, {9, 2}, {12, 4}, {15, 0}} {
		query := fmt.Sprintf("netcode=rollback&lag=%.6f&inputdelay=%v", 2*c.crossing*step, c.delay)
		got, guessed := play(t, query, 20), c.crossing-c.delay
		within(t, query, "desynced", got, 0, 0)
		if guessed < 8 {
			within(t, query, "rollback", got, guessed, guessed)
			within(t, query, "pace", got, 1, 1)
		} else {
			within(t, query, "rollback", got, 1, 8)
			within(t, query, "pace", got, 0.3, 0.95)
		}
	}
}

func TestPeersPartOnlyIfTheirStepsDiffer(t *testing.T) {
	for _, netcode := range []string{"lockstep", "rollback"} {
		query := "netcode=" + netcode + "&jitter=40&loss=20&lagjitter=80&spike=700"
		within(t, query, "desynced", play(t, query, 30), 0, 0)

		r := start(t, query+"&loop=variable")
		r.Advance(5*time.Second, sim.Budget)
		before := totals(r)
		r.Advance(30*time.Second, sim.Budget)
		played := 60 * (30*totals(r)["pace"] - 5*before["pace"])
		// Every step from then on differs, give or take those that are not yet confirmed.
		within(t, query, "desynced", totals(r), before["desynced"]+played-16, math.Inf(1))
		if verdict := r.Readouts(30 * time.Second)[0].Verdict(); !strings.HasPrefix(verdict, "desync at 0.") {
			t.Errorf("%s: %s", query, verdict)
		}
	}
}

func TestASlowMachineDragsAPeerDownButNotAClientOfAServer(t *testing.T) {
	const slow = "loop=locked&load=50&inputdelay=6"
	within(t, slow, "theirPace", play(t, slow+"&netcode=lockstep", 30), 0.33, 0.34)
	within(t, slow, "theirPace", play(t, slow, 30), 0.99, 1.01)
}

func TestAClientThatCatchesUpSendsABurst(t *testing.T) {
	within(t, "steady", "burst", play(t, "", 5), 1, 1)
	within(t, "stalled", "burst", play(t, "spike=500", 5), 30, 31)
}

func TestAnOverloadedServerSlowsBothPlayers(t *testing.T) {
	for query, want := range map[string]float64{"serverload=90": 1, "serverload=200": 0.5, "serverload=400": 0.25, "ticrate=0.3": 1} {
		got := play(t, query, 30)
		within(t, query, "pace", got, want-0.01, want+0.01)
		within(t, query, "theirPace", got, want-0.01, want+0.01)
	}
}

func TestAServerThatMissesItsTicksSaysSoBeforeTheGameSlows(t *testing.T) {
	for query, want := range map[string]string{
		"serverload=50": "answers in", "serverload=100": "only 10 ticks a second", "serverload=125": "both slowed to 80%",
	} {
		r := start(t, query)
		r.Advance(5*time.Second, sim.Budget)
		if verdict := r.Readouts(5 * time.Second)[0].Verdict(); !strings.HasPrefix(verdict, want) {
			t.Errorf("%s: %s, want %s", query, verdict, want)
		}
	}
}

func TestExtremesGiveWordsAndTheMatchRecovers(t *testing.T) {
	for _, netcode := range []string{"wait", "predict", "reconcile", "lockstep", "rollback"} {
		r := start(t, "lag=40&loss=100&netcode="+netcode)
		r.Advance(30*time.Second, sim.Budget)
		if verdict := r.Readouts(30 * time.Second)[0].Verdict(); verdict != "connection lost" {
			t.Errorf("%s under total loss: %s", netcode, verdict)
		}
		mended, _ := r.Experiment().Set(link.All, "loss", "0")
		r.Change(mended)
		r.Advance(50*time.Second, sim.Budget)
		within(t, netcode+" once mended", "hits", totals(r), 10, 20)

		got := play(t, "lag=40&spike=60000&every=65&netcode="+netcode, 129)
		within(t, netcode+" after a minute's stall", "burst", got, 1, 512)
		within(t, netcode+" after a minute's stall", "hits", got, 55, 65)
		if got["desynced"] > 0 {
			t.Errorf("%s: a stall parted the games", netcode)
		}
	}
}

func TestDraggingTheLagLeavesNoFalseAlarm(t *testing.T) {
	r := reader{Run: start(t, "")}
	r.wait(2 * time.Second)
	for _, lag := range []string{"150", "20", "120", "0"} {
		changed, _ := r.Experiment().Set(link.All, "lag", lag)
		r.Change(changed)
		for range 15 {
			r.wait(100 * time.Millisecond)
			if verdict := r.Readouts(r.now)[0].Verdict(); !strings.HasPrefix(verdict, "answers in") {
				t.Fatalf("at %v, with a lag of %s: %s", r.now, lag, verdict)
			}
		}
	}
}

// reader plays a match by hand.
type reader struct {
	*sim.Run
	now time.Duration
}

func (r *reader) wait(d time.Duration) {
	r.now += d
	r.Advance(r.now, sim.Budget)
}

func (r *reader) hold(key scene.Action, d time.Duration) {
	r.Input(scene.Input{Action: key, At: r.now})
	r.wait(d)
	r.Input(scene.Input{Action: key, Released: true, At: r.now})
}

func TestAReadersPressIsTimedHoweverShort(t *testing.T) {
	for query, want := range map[string]float64{"netcode=wait": 200 + 50 + step, "netcode=reconcile": step, "netcode=rollback": 3 * step} {
		r := reader{Run: start(t, query)}
		r.wait(100 * time.Millisecond)
		r.hold(scene.Jump, 0)
		r.wait(time.Second)
		within(t, query, "response", totals(r.Run), want-step-1, want+1)
	}
}

func TestAShotFindsTheOtherPlayerOnlyIfItIsNearAndTheyAreInTheOpen(t *testing.T) {
	// They start at 20 px, and are seen 300 ms late. The wall is from 124 to 196 px.
	for _, c := range []struct {
		at      time.Duration
		x, hits float64
	}{{800, 80, 1}, {800, 105, 1}, {800, 120, 0}, {1450, 158, 0}} {
		r := reader{Run: start(t, "")}
		r.hold(scene.Left, 0)
		r.wait(c.at * time.Millisecond)
		r.Input(scene.Input{Action: scene.Tap, X: c.x / 320, At: r.now})
		r.wait(time.Second)
		within(t, fmt.Sprint(c), "shots", totals(r.Run), 1, 1)
		within(t, fmt.Sprint(c), "hits", totals(r.Run), c.hits, c.hits)
	}
}

func TestAHitThatCouldNotBeForeseenIsACorrectionAndCanBeDodged(t *testing.T) {
	for _, dodges := range []bool{false, true} {
		r := reader{Run: start(t, "")}
		r.hold(scene.Left, 0)
		r.wait(1300 * time.Millisecond) // their sight has been on your screen for a third of a second
		if dodges {
			r.hold(scene.Left, 300*time.Millisecond)
		}
		r.wait(1200 * time.Millisecond)
		if corrected := totals(r.Run)["snapback"] > 0; corrected == dodges {
			t.Errorf("dodges %v: %v", dodges, totals(r.Run))
		}
	}
}

func TestPeersAgreeWhateverTheReaderPresses(t *testing.T) {
	keys := []scene.Action{scene.Left, scene.Fire, scene.Jump, scene.Right, scene.Fire}
	for _, netcode := range []string{"lockstep", "rollback"} {
		r := reader{Run: start(t, "loss=20&lagjitter=90&jitter=30&netcode="+netcode)}
		for i := range 400 {
			r.hold(keys[i%len(keys)], time.Duration(i*37%300)*time.Millisecond)
			if i%50 == 0 {
				changed, _ := r.Experiment().Set(link.All, "inputdelay", fmt.Sprint(i*7%31))
				r.Change(changed)
			}
		}
		within(t, netcode, "desynced", totals(r.Run), 0, 0)
		within(t, netcode, "shots", totals(r.Run), 20, 160)
	}
}

func TestRewindingGivesTheSamePicture(t *testing.T) {
	for _, netcode := range []string{"reconcile", "rollback"} {
		r := reader{Run: start(t, "loss=20&lagjitter=50&netcode="+netcode)}
		r.KeepPast()
		r.wait(3 * time.Second)
		r.hold(scene.Right, 3*time.Second)
		var first, again display.List
		r.Draw(&first, 900, 200)
		r.wait(6 * time.Second)
		r.Seek(sim.Moment{Wall: 6 * time.Second}, sim.Budget)
		if r.Draw(&again, 900, 200); !slices.Equal(first.Data(), again.Data()) {
			t.Errorf("%s differs after rewinding", netcode)
		}
	}
}

func TestASteadyFrameAllocatesNothingUnderAnyNetcode(t *testing.T) {
	for _, netcode := range []string{"wait", "predict", "reconcile", "lockstep", "rollback"} {
		r := reader{Run: start(t, "loss=10&netcode="+netcode)}
		var l display.List
		seconds := func() {
			for range 300 {
				r.wait(time.Second / 60)
				r.Draw(&l, 900, 200)
			}
		}
		seconds()
		if n := testing.AllocsPerRun(5, seconds); n > 0 {
			t.Errorf("%s: %v allocations in 300 frames", netcode, n)
		}
	}
}
