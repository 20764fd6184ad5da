package spring

import (
	"math"
	"strings"
	"testing"
	"time"

	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

func run(s scene.Scene, steps int, dt time.Duration) scene.Scene {
	for range steps {
		s.Step(dt)
	}
	return s
}

func verdict(s scene.Scene) string { return s.Status(scene.Pace{}).Verdict }

func TestEnergyFollowsTheClosedForms(t *testing.T) {
	for _, dt := range []time.Duration{time.Millisecond, 20 * time.Millisecond, 200 * time.Millisecond} {
		z := 2 * math.Pi * 2 * dt.Seconds()
		for name, gain := range map[string]float64{"euler": 1 + z*z, "rk4": 1 - math.Pow(z, 6)/72 + math.Pow(z, 8)/576} {
			got := run(Kind.New(setting.Values{"integrator": name, "frequency": "2"}), 100, dt).Totals()["energy"]
			if want := math.Pow(gain, 100); math.Abs(got/want-1) > 1e-9 {
				t.Errorf("%s at %v: energy %v, want %v", name, dt, got, want)
			}
		}
	}
}

func TestEachIntegratorIsBoundedUpToItsLimit(t *testing.T) {
	for name, limit := range map[string]float64{"semi": 2, "verlet": 2, "rk4": 2 * math.Sqrt2} {
		if got := (law{}).limit(methods[name]); math.Abs(got-limit) > 1e-4 {
			t.Errorf("%s: the limit is %v, want %v", name, got, limit)
		}
		for share, bounded := range map[float64]bool{0.99: true, 1.01: false} {
			dt := time.Duration(share * limit / (2 * math.Pi) * 1e9)
			energy := run(Kind.New(setting.Values{"integrator": name}), 5000, dt).Totals()["energy"]
			if energy < 101 != bounded {
				t.Errorf("%s at %v of its limit: energy %v", name, share, energy)
			}
		}
	}
}

// This also proves the exact solution: no integrator would converge on a wrong one.
func TestHalvingTheStepShrinksTheErrorByEachIntegratorsOrder(t *testing.T) {
	for name, want := range map[string]float64{"euler": 2, "semi": 2, "verlet": 4, "rk4": 16} {
		for _, damping := range []string{"0", "0.2", "1", "1.5"} {
			v := setting.Values{"integrator": name, "damping": damping}
			coarse := run(Kind.New(v), 150, 2*time.Millisecond).Totals()["error"]
			fine := run(Kind.New(v), 300, time.Millisecond).Totals()["error"]
			if math.Abs(coarse/fine/want-1) > 0.05 {
				t.Errorf("%s, damping %s: the error fell %v times, want %v", name, damping, coarse/fine, want)
			}
		}
	}
}

func TestOneLongStepExplodesItAndATapMendsIt(t *testing.T) {
	const frame = time.Second / 60
	s := run(Kind.New(setting.Values{"frequency": "3"}), 60, frame)
	if got := verdict(s); got != "keeps its energy" {
		t.Errorf("before the stall: %q", got)
	}
	run(run(s, 1, 300*time.Millisecond), 600, frame)
	if got := s.Status(scene.Pace{}); !got.Failed || got.Verdict != "exploded" || !strings.Contains(got.Brief, "300 ms, but this spring bears only 106 ms") {
		t.Errorf("after it: %+v", got)
	}
	s.(scene.Listener).Input(scene.Input{Action: scene.Tap})
	if got := run(s, 1, frame).Totals(); verdict(s) != "keeps its energy" || got["error"] > 0.1 {
		t.Errorf("after a tap: %q, %v", verdict(s), got)
	}
}

func TestTheVerdictHoldsStill(t *testing.T) {
	for _, c := range []struct {
		v    setting.Values
		dt   time.Duration
		want string
	}{
		{nil, 50 * time.Millisecond, "keeps its energy"},
		{setting.Values{"frequency": "20"}, time.Second / 240, "holds, but wavers"},
		{nil, 150 * time.Millisecond, "has too much energy"},
		{setting.Values{"damping": "0.05"}, 50 * time.Millisecond, "dies down"},
		{setting.Values{"damping": "3"}, 10 * time.Millisecond, "dies down"},
		{setting.Values{"integrator": "rk4"}, 250 * time.Millisecond, "loses energy"},
		{setting.Values{"integrator": "euler"}, time.Millisecond * 2, "gains energy"},
		{setting.Values{"integrator": "euler"}, time.Second, "exploded"},
		{setting.Values{"damping": "10"}, 30 * time.Millisecond, "exploded"},
	} {
		s := run(Kind.New(c.v), int(4*time.Second/c.dt), c.dt)
		for range 500 {
			if got := run(s, 1, c.dt).Status(scene.Pace{}); got.Verdict != c.want || len(strings.Fields(got.Brief)) > 14 {
				t.Fatalf("%v at %v: %+v, want %q", c.v, c.dt, got, c.want)
			}
		}
	}
}

func TestTheQuotedLimitAllowsForDamping(t *testing.T) {
	for name := range methods {
		for _, damping := range []string{"0.3", "1", "4"} {
			v := setting.Values{"integrator": name, "damping": damping}
			limit := Kind.New(v).(*spring).longestStep()
			for share, dies := range map[float64]bool{0.98: true, 1.02: false} {
				energy := run(Kind.New(v), 5000, time.Duration(share*limit*1e9)).Totals()["energy"]
				if energy < 1 != dies {
					t.Errorf("%v at %v of %v s: energy %v", v, share, limit, energy)
				}
			}
		}
	}
}
