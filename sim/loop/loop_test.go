package loop_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

const ms = time.Millisecond

func newLoop(name string, v setting.Values) loop.Loop {
	kinds := loop.Kinds()
	return kinds[slices.IndexFunc(kinds, func(k loop.Kind) bool { return k.Name == name })].New(v)
}

// play returns the steps of each frame, given frame times in ms.
func play(l loop.Loop, times ...time.Duration) (frames [][]time.Duration) {
	for _, at := range times {
		if !l.Frame(at * ms) {
			continue
		}
		var steps []time.Duration
		for dt, ok := l.Step(); ok; dt, ok = l.Step() {
			steps = append(steps, dt)
		}
		frames = append(frames, steps)
	}
	return frames
}

func Example() {
	for _, kind := range loop.Kinds()[:4] {
		l := kind.New(setting.Values{"rate": "100"})
		fmt.Print(kind.Name)
		for _, now := range []time.Duration{4 * time.Millisecond, 29 * time.Millisecond} {
			if !l.Frame(now) {
				continue
			}
			var steps []time.Duration
			for dt, ok := l.Step(); ok; dt, ok = l.Step() {
				steps = append(steps, dt)
			}
			fmt.Print(" ", steps)
		}
		fmt.Println()
	}
	// Output:
	// variable [4ms] [25ms]
	// fixed [] [10ms 10ms]
	// locked [10ms] [10ms]
	// semi [4ms] [10ms 10ms 5ms]
}

func TestLimitsDropTheExcess(t *testing.T) {
	for _, c := range []struct {
		name, setting, value string
		game, owed, dropped  time.Duration
	}{
		{"variable", "maxdt", "25", 25, 0, 980},
		{"fixed", "maxdt", "25", 20, 5, 980},
		{"semi", "maxdt", "25", 25, 0, 980},
		{"fixed", "maxsteps", "3", 30, 5, 970},
		{"semi", "maxsteps", "3", 30, 0, 975},
		{"variable", "timescale", "2", 2010, 0, 0},
		{"locked", "timescale", "2", 20, 0, 0},
	} {
		l := newLoop(c.name, setting.Values{"rate": "100", c.setting: c.value})
		play(l, 1005)
		if want := (loop.Account{Wall: 1005 * ms, Game: c.game * ms, Owed: c.owed * ms, Dropped: c.dropped * ms}); l.Account() != want {
			t.Errorf("%s with %s=%s: got %+v, want %+v", c.name, c.setting, c.value, l.Account(), want)
		}
	}
}

func TestDrawModesPlaceThingsBetweenSteps(t *testing.T) {
	for mode, want := range map[string]float64{"latest": 1, "interpolate": 0.3, "extrapolate": 1.3} {
		l := newLoop("fixed", setting.Values{"rate": "100", "draw": mode})
		play(l, 23)
		if math.Abs(l.Blend()-want) > 1e-9 {
			t.Errorf("%s: blend is %v, want %v", mode, l.Blend(), want)
		}
	}
}

func TestAveragingSpreadsASpike(t *testing.T) {
	got := fmt.Sprint(play(newLoop("variable", setting.Values{"smooth": "2"}), 10, 20, 70, 80, 90))
	if want := "[[10ms] [10ms] [30ms] [30ms] [10ms]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAClonePlaysOnAloneAndAlike(t *testing.T) {
	for _, kind := range loop.Kinds() {
		original := kind.New(setting.Values{"smooth": "3"})
		play(original, 17, 40, 49)
		clone := original.Clone()
		if got, want := fmt.Sprint(play(clone, 70, 300, 311)), fmt.Sprint(play(original, 70, 300, 311)); got != want {
			t.Errorf("%s: the clone gave %s, and the original %s", kind.Name, got, want)
		}
	}
}

func TestAveragingNeverGivesANegativeStep(t *testing.T) {
	l := newLoop("variable", setting.Values{"maxdt": "0.001", "smooth": "2"})
	// A clamped stall, and then frames short enough to be taken for rounding.
	for _, now := range []time.Duration{ms, ms, ms + 100, ms + 300} {
		l.Frame(now)
		if dt, _ := l.Step(); dt < 0 {
			t.Errorf("the frame at %v took a step of %v", now, dt)
		}
	}
}
