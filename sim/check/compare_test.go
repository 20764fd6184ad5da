package check_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"ticklab/sim/check"
)

// lanes steps a value for five seconds at 30, 60 and 144 Hz.
func lanes(step func(x, dt, now float64) float64) (all []check.Series) {
	for i, hz := range []float64{30, 60, 144} {
		s, x := check.Series{Lane: string(rune('a' + i))}, 0.0
		for frame := 1.0; frame <= 5*hz; frame++ {
			x = step(x, 1/hz, frame/hz)
			s.Times, s.Values = append(s.Times, frame/hz), append(s.Values, x)
		}
		all = append(all, s)
	}
	return all
}

func ExampleJudge() {
	x := lanes(func(x, _, _ float64) float64 { return x + 1 })
	w := check.Judge(check.Plays{Name: "x", Lanes: x, Tolerance: check.Tolerance})
	fmt.Println(w.Values, w.Agrees, w.Cause)
	// Output: map[a:150 b:300 c:720] false per-frame
}

func TestValuesThatAgree(t *testing.T) {
	for name, step := range map[string]func(x, dt, now float64) float64{
		"a steady speed":           func(x, dt, _ float64) float64 { return x + 100*dt },
		"easing by time":           func(x, dt, _ float64) float64 { return 400 - (400-x)*math.Exp(-3*dt) },
		"a counter on a timer":     func(_, _, now float64) float64 { return math.Floor(now / 0.77) },
		"a position that wraps":    func(x, dt, _ float64) float64 { return math.Mod(x+333*dt, 480) },
		"a wrap on the last frame": func(x, dt, _ float64) float64 { return math.Mod(x+120*dt, 600) },
		"rounding around zero":     func(_, dt, now float64) float64 { return 1e-10 * math.Sin(now/dt) },
		"a fast swing":             func(_, _, now float64) float64 { return math.Sin(20 * now) },
		"a constant's last bit":    func(_, dt, _ float64) float64 { return 0.1 / dt * dt * 3 },
		"no number on any":         func(_, _, _ float64) float64 { return math.NaN() },
		"a speed that is 1% fast":  func(x, dt, _ float64) float64 { return x + dt*(1+0.3*dt) },
	} {
		if w := judge(lanes(step), check.Tolerance); !w.Agrees || w.Cause != "" || w.PartedSeconds != 0 {
			t.Errorf("%s: %+v", name, w)
		}
	}
}

func TestValuesThatDifferAndWhy(t *testing.T) {
	for _, c := range []struct {
		name, cause string
		step        func(x, dt, now float64) float64
	}{
		{"a step a frame", check.PerFrame, func(x, _, _ float64) float64 { return x - 2 }},
		{"a step a frame that wraps", check.PerFrame, func(x, _, _ float64) float64 { return math.Mod(x+7, 100) }},
		{"dt twice", check.InverseRate, func(x, dt, _ float64) float64 { return x + 9000*dt*dt }},
		{"drag a frame", check.InverseRate, func(x, dt, _ float64) float64 { return 0.9 * (x + 900*dt) }},
		{"easing a frame", check.ByFrameCount, func(x, _, _ float64) float64 { return x + (400-x)*0.1 }},
		{"whole pixels", check.WholeNumbers, func(x, dt, _ float64) float64 { return math.Floor(x + 250*dt) }},
		{"a speed that is 9% fast", "", func(x, dt, _ float64) float64 { return x + dt*(1+3*dt) }},
		{"no number on one", "", func(x, dt, _ float64) float64 { return x + dt + 0*math.Sqrt(0.02-dt) }},
	} {
		w := judge(lanes(c.step), check.Tolerance)
		if w.Agrees || w.Cause != c.cause || w.PartedSeconds <= 0 || w.MetAgain() && c.cause == check.PerFrame {
			t.Errorf("%s: %+v, want the cause %q", c.name, w, c.cause)
		}
		if _, err := json.Marshal(w); err != nil {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}

func TestLanesThatPartAndMeetAgainDisagree(t *testing.T) {
	detour := lanes(func(_, dt, now float64) float64 {
		if now > 2 && now < 3 {
			return now + 30*dt
		}
		return now
	})
	w := judge(detour, check.Tolerance)
	if w.Agrees || !w.MetAgain() || math.Abs(w.PartedSeconds-2) > 0.1 {
		t.Errorf("got %+v", w)
	}
	if !judge(detour, 0.2).Agrees {
		t.Error("a wide tolerance does not cover it")
	}
}

func TestLanesAtOneRateProveNoCause(t *testing.T) {
	a, b := lanes(func(x, _, _ float64) float64 { return x + 1 })[0], lanes(func(x, _, _ float64) float64 { return x + 1.04 })[0]
	b.Lane = "b"
	if w := judge([]check.Series{a, b, {Lane: "empty"}}, check.Tolerance); w.Agrees || w.Cause != "" || len(w.Values) != 2 {
		t.Errorf("got %+v", w)
	}
}

func TestAFrameCounterIsNoChanceAndNeedsNoDT(t *testing.T) {
	for every, cure := range map[float64]string{1: "Multiply that amount", 20: "Count seconds"} {
		counted := lanes(func(_, dt, now float64) float64 { return math.Floor(math.Round(now/dt) / every) })
		j := check.Judge(check.Plays{Name: "x", Lanes: counted, Tolerance: check.Tolerance, LuckDiffers: true})
		if f := j.Finding(""); !j.Accuses() || f.Kind == check.ChancePerFrame || !strings.Contains(f.Cure, cure) {
			t.Errorf("a count of every %g frames: %+v", every, f)
		}
	}
}

func TestStillValuesAreNotRoundedAndGetNoCure(t *testing.T) {
	still := lanes(func(_, dt, _ float64) float64 { return math.Round(100 + 300*dt) })
	if f := check.Judge(check.Plays{Name: "x", Lanes: still, Tolerance: check.Tolerance}).Finding(""); f.Kind != check.FrameDependent || f.Cure != "" {
		t.Errorf("got %+v", f)
	}
}

func judge(lanes []check.Series, tolerance float64) check.Watch {
	return check.Judge(check.Plays{Name: "x", Lanes: lanes, Tolerance: tolerance}).Watch
}
