package loop_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

func TestTheSmoothingLoopsMeetAStallInTheirOwnWays(t *testing.T) {
	for name, want := range map[string]string{
		"arcade": "[1 1 1 1 2 1 2 1]", "ebiten": "[1 1 1 5 1 5 1 1]", "glaiel": "[1 1 1 2 2 2 3 1]",
	} {
		l := newLoop(name, nil)
		if name == "arcade" {
			counts(l, slices.Repeat([]float64{16.7}, 130)...) // past the frames that Phaser distrusts
		}
		if got := fmt.Sprint(counts(l, 16.8, 16.6, 16.7, 100, 16.7, 1000, 16.7, 16.7)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestArcadeRepeatsPicturesAndRunsUnderItsLimit(t *testing.T) {
	if idle := slices.DeleteFunc(counts(newLoop("arcade", nil), steady(144, 1440)...), func(n int) bool { return n > 0 }); len(idle) != 838 {
		t.Errorf("%d of 1,440 frames took no step, want 838", len(idle))
	}
	for hz, want := range map[float64]float64{75: 37.5, 144: 48} {
		frames := counts(newLoop("arcade", setting.Values{"cap": "60"}), steady(hz, int(hz)*20)...)
		if fps := float64(len(frames)) / 20; math.Abs(fps-want) > 0.2 {
			t.Errorf("%v Hz: %v fps, want %v", hz, fps, want)
		}
	}
}

func TestGlaielStartsAfreshWhenOverEightStepsAreOwed(t *testing.T) {
	l := newLoop("glaiel", setting.Values{"smooth": "1"})
	if got := fmt.Sprint(counts(l, 25, 130, 16.7)); got != "[1 0 1]" {
		t.Errorf("got %s", got)
	}
}

func TestUnitysClampBoundsTheStepsAndIsNeverLessThanOne(t *testing.T) {
	for _, c := range []struct {
		v     setting.Values
		steps int // in a frame of 1 s
	}{
		{nil, 16}, {setting.Values{"timescale": "4"}, 16}, {setting.Values{"timescale": "0.5"}, 8},
		{setting.Values{"maxdt": "5"}, 1}, {setting.Values{"rate": "2"}, 1}, {setting.Values{"maxdt": "0"}, 50},
	} {
		if got := counts(newLoop("unity", c.v), 1000); got[0] != c.steps {
			t.Errorf("%v: %d steps, want %d", c.v, got[0], c.steps)
		}
	}
}

func TestRoundingToTheNearestStepDrawsEvenlyBetweenTheLastTwoStates(t *testing.T) {
	l := newLoop("fixed", setting.Values{"rate": "50", "round": "nearest", "draw": "interpolate"})
	for range 100 {
		counts(l, 7)
		a, blend := l.Account(), l.Blend()
		shown := a.Game.Seconds() + (blend-1)*0.02
		if blend < 0 || blend > 1 || math.Abs(a.Wall.Seconds()-shown-0.01) > 1e-6 {
			t.Fatalf("at %v the blend is %v, which shows %v s", a.Wall, blend, shown)
		}
	}
}

func TestWordsFollowTheSettings(t *testing.T) {
	for _, kind := range loop.Kinds() {
		if strings.ContainsAny(kind.Help, "0123456789") {
			t.Errorf("%s: Help has a figure: %s", kind.Name, kind.Help)
		}
	}
	for _, c := range []struct {
		name string
		v    setting.Values
		want string
	}{
		{"unity", nil, "50 Hz, dt clamped at 333.3 ms"},
		{"unity", setting.Values{"rate": "100", "draw": "interpolate"}, "100 Hz, dt clamped at 333.3 ms, interpolated"},
		{"unity", setting.Values{"rate": "2"}, "2 Hz, dt clamped at 500 ms"},
		{"bevy", setting.Values{"maxdt": "0"}, "64 Hz, no clamp"},
		{"mainloop", nil, "60 Hz, keeps its backlog, interpolated"},
		{"phaser", setting.Values{"smooth": "4", "draw": "interpolate"}, "one step, the mean of the last 4 dts"},
		{"p5", setting.Values{"cap": "24"}, "variable dt, aims at 24 fps"},
		{"quake", setting.Values{"framerate": "0.01"}, "every step 10 ms, at most 72 fps"},
		{"fixed", setting.Values{"draw": "extrapolate"}, "equal steps, extrapolated"},
	} {
		kinds := loop.Kinds()
		if got := kinds[slices.IndexFunc(kinds, func(k loop.Kind) bool { return k.Name == c.name })].Describe(c.v); got != c.want {
			t.Errorf("%s with %v: %q, want %q", c.name, c.v, got, c.want)
		}
	}
}
