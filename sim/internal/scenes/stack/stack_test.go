package stack

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const frame = time.Second / 60

func start(v setting.Values) *stack { return Kind.New(v).(*stack) }

// run takes steps of the given lengths in turn, for some game seconds.
func (s *stack) run(seconds float64, steps ...time.Duration) *stack {
	for i, end := 0, s.Now+time.Duration(seconds*1e9); s.Now < end; i++ {
		s.Step(steps[i%len(steps)])
	}
	return s
}

func (s *stack) says(t *testing.T, verdict, brief string) {
	t.Helper()
	got := s.Status(scene.Pace{})
	if !strings.Contains(got.Verdict, verdict) || !strings.Contains(got.Brief, brief) || len(strings.Fields(got.Brief)) > 14 {
		t.Fatalf("at %v: %+v; want %q and %q", s.Now, got, verdict, brief)
	}
}

func TestEveryCastleRestsUnderEqualStepsFrom30Hz(t *testing.T) {
	for seed := range 8 {
		for _, rate := range []time.Duration{30, 50, 60} {
			s := start(setting.Values{"seed": strconv.Itoa(seed)})
			for range 40 {
				s.run(0.25, time.Second/rate).says(t, "stands still", "")
			}
			if got := s.Totals(); got["shake"] > 0.02 || got["down"] != 0 {
				t.Errorf("seed %d at %d Hz: %v", seed, rate, got)
			}
		}
	}
}

func TestTheSameStepsInUnevenLengthsShakeIt(t *testing.T) {
	start(nil).run(4, 10*time.Millisecond, 10*time.Millisecond, 55*time.Millisecond).says(t, "shakes", "10–55 ms, and each change jolts")
	start(nil).run(4, 25*time.Millisecond).says(t, "stands still", "")
}

func TestASlowMachineKeepsItsVerdictUntilItRecovers(t *testing.T) {
	s := start(nil).run(3, frame).run(6, 3*frame)
	for range 100 {
		s.run(0.2, 3*frame).says(t, " down", "steps of 50 ms, too long")
	}
	if s.collapses < 3 {
		t.Errorf("%d collapses", s.collapses)
	}
	s.run(6, frame).says(t, "stands still", "")
}

func TestACuredCastleStandsAsSoonAsItIsBuilt(t *testing.T) {
	for name, c := range map[string]struct {
		before, after time.Duration
		v             setting.Values
	}{
		"more iterations":     {3 * frame, 3 * frame, setting.Values{"iterations": "50"}},
		"a little less load":  {3 * frame, 2 * frame, nil},
		"no more crates sink": {15 * frame, frame, nil},
	} {
		s := start(nil)
		for !s.round.collapsed {
			s.Step(c.before)
		}
		s.Configure(c.v)
		for s.rounds == 1 {
			s.Step(c.after)
		}
		for range 40 {
			if got := s.run(0.25, c.after).Status(scene.Pace{}); got.Verdict != "stands still" {
				t.Fatalf("%s: %v after it was built, it %s", name, s.Now-s.round.from, got.Verdict)
			}
		}
	}
}

func TestVeryLongStepsDropCratesThroughTheFloor(t *testing.T) {
	start(nil).run(3, 250*time.Millisecond).says(t, "fell through the floor", "250 ms")
}

func tapAt(target vector, width, height float64) scene.Input {
	x, y := newCamera(width, height).place(target)
	return aim(scene.Input{Action: scene.Tap, X: x / width, Y: y / height}, width, height)
}

func TestABallPassesWhereThePictureWasTapped(t *testing.T) {
	target := vector{-4, 6.5}
	for _, size := range [][2]float64{{340, 90}, {640, 360}, {1200, 130}} {
		s, nearest := start(nil), math.Inf(1)
		s.Input(tapAt(target, size[0], size[1]))
		for range 200 {
			s.Step(4 * time.Millisecond)
			nearest = min(nearest, s.newestBall().at.minus(target).length())
		}
		if nearest > 0.1 {
			t.Errorf("%v: it passed %v crates away", size, nearest)
		}
	}
}

func TestAShotKnocksItDownAndItIsBuiltAgain(t *testing.T) {
	s := start(nil).run(1, frame)
	s.Input(scene.Input{Action: scene.Tap, X: 0.5, Y: 0.5})
	s.run(3, frame).says(t, "knocked down", "")
	if got := s.Totals(); got["down"] < 4 || got["collapses"] != 0 {
		t.Errorf("after a shot: %v", got)
	}
	s.run(3, frame).says(t, "stands still", "")
}

func TestABarrageNeverFaultsASoundLoop(t *testing.T) {
	r, s := rand.New(rand.NewPCG(1, 2)), start(nil)
	for range 150 {
		s.Input(scene.Input{Action: scene.Tap, X: r.Float64(), Y: r.Float64()})
		if got := s.run([...]float64{0, 0.1, 0.3, 0.3, 1, 4.9}[r.IntN(6)], frame).Status(scene.Pace{}); got.Failed || s.cached == maxContacts {
			t.Fatalf("at %v, with %d contacts: %+v", s.Now, s.cached, got)
		}
	}
}

func TestWildStepsAndTapsStayFinite(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var l display.List
	for _, warm := range []string{"off", "on", "scaled"} {
		s := start(setting.Values{"warmstart": warm, "knock": "on"})
		for range 3000 {
			if r.IntN(10) == 0 {
				s.Input(scene.Input{Action: scene.Tap, X: r.Float64(), Y: r.Float64()})
			}
			s.Step([...]time.Duration{0, 1, 1, 1000, frame, frame, frame, time.Second, 100 * time.Hour}[r.IntN(9)])
			l.Reset()
			l.Surface(0, display.LaneA)
			s.Draw(&l, scene.View{Width: 900, Height: 130, Blend: 2 * r.Float64()})
			for _, x := range append(l.Data(), float32(s.Totals()["shake"])) {
				if !(math.Abs(float64(x)) < 1e9) {
					t.Fatalf("warm start %s, at %v: %v", warm, s.Now, x)
				}
			}
		}
	}
}

func TestPilesPartOnlyUnderDifferentSteps(t *testing.T) {
	v := setting.Values{"knock": "on"}
	one := start(v).run(4, frame)
	if at, parted := one.PartedFrom(start(v).run(9, frame)); parted {
		t.Errorf("equal steps parted at %v", at)
	}
	if at, parted := one.PartedFrom(start(v).run(4, frame, 2*frame)); !parted || at != 2*time.Second {
		t.Errorf("other steps: parted %v at %v; want 2s, the first second after the ball lands", parted, at)
	}
	if at, parted := start(nil).run(4, frame).PartedFrom(start(nil).run(4, frame/2)); parted {
		t.Errorf("two castles at rest parted at %v", at)
	}
}

func BenchmarkStep(b *testing.B) {
	s := start(nil)
	for b.Loop() {
		s.Step(frame)
	}
}
