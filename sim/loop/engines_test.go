package loop_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

// counts returns the number of steps in each frame that is not declined, given frame lengths in ms.
func counts(l loop.Loop, lengths ...float64) (steps []int) {
	now := float64(l.Account().Wall) / 1e6
	for _, length := range lengths {
		now += length
		if !l.Frame(time.Duration(math.Ceil(now * 1e6))) {
			continue
		}
		n := 0
		for _, ok := l.Step(); ok; _, ok = l.Step() {
			n++
		}
		steps = append(steps, n)
	}
	return steps
}

func steady(hz float64, frames int) []float64 { return slices.Repeat([]float64{1000 / hz}, frames) }

func TestEachEngineMeetsAStallInItsOwnWay(t *testing.T) {
	for name, want := range map[string]string{
		"unity":    "[0 1 1 5 1 17 0 1]",
		"bevy":     "[1 1 1 6 1 16 1 1]",
		"godot":    "[1 1 1 5 2 8 1 1]", // it bends each long frame towards the pattern of one step
		"matter":   "[1 1 1 1 1 1 1 1]",
		"mainloop": "[1 1 1 6 1 60 1 1]",
	} {
		if got := fmt.Sprint(counts(newLoop(name, nil), 16.8, 16.6, 16.7, 100, 16.7, 1000, 16.7, 16.7)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	if got := fmt.Sprint(counts(newLoop("mainloop", nil), 10001, 16.7, 16.7)); got != "[240 240 122]" {
		t.Errorf("MainLoop.js played its backlog as %s", got)
	}
}

func TestSixtyHertzEnginesTakeOneStepInEveryFrameAtSixtyHertz(t *testing.T) {
	for _, name := range []string{"phaser", "matter", "mainloop", "p5"} {
		l := newLoop(name, nil)
		for frame := range time.Duration(36000) {
			admitted := l.Frame(((frame+1)*time.Second + 59) / 60)
			_, first := l.Step()
			if _, second := l.Step(); !admitted || !first || second {
				t.Fatalf("%s: frame %d did not take one step", name, frame)
			}
		}
		if a := l.Account(); a.Dropped != 0 {
			t.Errorf("%s: %+v", name, a)
		}
	}
}

func TestP5MissesItsTargetOnOtherDisplays(t *testing.T) {
	for hz, want := range map[float64]int{75: 500, 144: 576} {
		if got := len(counts(newLoop("p5", nil), steady(hz, int(hz)*10)...)); got < want-1 || got > want+1 {
			t.Errorf("%v Hz: %d frames in 10 s, want %d", hz, got, want)
		}
	}
}

func TestEachOfGodotsDefencesHidesWobbleOnAStepBoundary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	lengths, last := steady(60, 1200), 0.0
	for i := range lengths {
		wobble := random.Float64() - 0.5
		lengths[i], last = lengths[i]+wobble-last, wobble
	}
	uneven := func(fix, smoothing string) int {
		steps := counts(newLoop("godot", setting.Values{"jitterfix": fix, "deltasmooth": smoothing}), lengths...)
		return len(slices.DeleteFunc(steps[300:], func(n int) bool { return n == 1 }))
	}
	if neither, fix, smoothing := uneven("0", "off"), uneven("0.5", "off"), uneven("0", "on"); neither < 300 || fix > 0 || smoothing > 2 {
		t.Errorf("uneven frames: %d with neither, %d with the jitter fix, %d with smoothing", neither, fix, smoothing)
	}
}

// The figures are those of Godot's own timer, built alone and given the same frames.
// They land exactly on step boundaries, so any other order of arithmetic gives others.
func TestGodotRoundsAsTheEngineDoes(t *testing.T) {
	for _, c := range []struct {
		hz                   time.Duration
		rate, fix, smoothing string
		frames               map[int]int // by their number of steps
		places               int         // the sum, over all steps, of the index of their frame
	}{
		{60, "60", "0", "off", map[int]int{0: 912, 1: 930, 2: 912, 8: 6}, 3875004},
		{60, "60", "0", "on", map[int]int{0: 60, 1: 2635, 2: 59, 8: 6}, 3874939},
		{144, "60", "0.5", "on", map[int]int{0: 1605, 1: 1147, 2: 2, 8: 6}, 1665148},
		{75, "100", "2", "on", map[int]int{1: 1847, 2: 902, 4: 4, 5: 1, 8: 6}, 5143106},
	} {
		l := newLoop("godot", setting.Values{"rate": c.rate, "jitterfix": c.fix, "deltasmooth": c.smoothing})
		frames, places, index := map[int]int{}, 0, 0
		for refresh := time.Duration(1); refresh <= 3000; refresh++ {
			if refresh%500 >= 460 {
				continue // a stall
			}
			l.Frame((refresh*time.Second + c.hz - 1) / c.hz)
			steps := 0
			for _, ok := l.Step(); ok; _, ok = l.Step() {
				steps++
			}
			frames[steps]++
			places += index * steps
			index++
		}
		if !maps.Equal(frames, c.frames) || places != c.places {
			t.Errorf("got %v and %d; want %+v", frames, places, c)
		}
	}
}

func TestEveryLoopKeepsItsAccountAtTheEndsOfItsSettings(t *testing.T) {
	for _, kind := range loop.Kinds() {
		if kind.Name == "locked" {
			continue // it does not follow wall time
		}
		t.Run(kind.Name, rapid.MakeCheck(func(t *rapid.T) {
			v := setting.Values{}
			for _, s := range kind.Settings {
				ends := []string{s.Default, setting.Format(s.Min), setting.Format(s.Least + s.Min), setting.Format(s.Max)}
				if s.Kind == setting.Choice {
					ends = []string{s.Options[0].Name, s.Options[len(s.Options)-1].Name}
				}
				v[s.Name] = rapid.SampledFrom(ends).Draw(t, s.Name)
			}
			l, now := kind.New(v), time.Duration(0)
			for _, length := range rapid.SliceOfN(rapid.SampledFrom([]time.Duration{0, 1, ms, 16666667, 90 * ms, 1100 * ms}), 1, 6).Draw(t, "lengths") {
				for range min(300, int(time.Second/(length+1))+1) {
					if now += length; l.Frame(now) {
						checkFrame(t, l, v.Float(loop.TimeScale))
					}
				}
			}
		}))
	}
}

func checkFrame(t *rapid.T, l loop.Loop, scale float64) {
	for dt, ok := l.Step(); ok; dt, ok = l.Step() {
		if dt < 0 {
			t.Fatalf("a step of %v", dt)
		}
	}
	a := l.Account()
	if math.Abs(float64(a.Game+a.Owed+a.Dropped)-float64(a.Wall)*scale) > 1.01 || !(math.Abs(l.Blend()) <= 2) {
		t.Fatalf("%+v, blend %v", a, l.Blend())
	}
}

func TestALoopIgnoresSettingsThatItDoesNotList(t *testing.T) {
	others := setting.Values{"rate": "7", "maxdt": "5", "maxsteps": "1", "round": "nearest", "cap": "9", "capby": "now", "snap": "55", "smooth": "4"}
	for _, kind := range loop.Kinds() {
		v := setting.Values{}
		for name, value := range others {
			if !kind.Reads(&setting.Setting{Name: name}) {
				v[name] = value
			}
		}
		if got, want := fmt.Sprint(play(kind.New(v), 17, 40, 49, 300, 311)), fmt.Sprint(play(kind.New(nil), 17, 40, 49, 300, 311)); got != want {
			t.Errorf("%s with %v: got %s, want %s", kind.Name, v, got, want)
		}
	}
}

// The figures are those of Ebitengine's own clock, built alone and given the same frames:
// up to 3 ms late, with dropped frames and stalls.
func TestEbitenKeepsTimeAsTheEngineDoes(t *testing.T) {
	for _, c := range []struct {
		hz     time.Duration
		frames map[int]int // by their number of steps
		places int         // the sum, over all steps, of the index of their frame
	}{
		{30, map[int]int{2: 2698, 4: 28, 5: 6}, 7570340},
		{60, map[int]int{1: 2698, 2: 28, 5: 6}, 3809070},
		{120, map[int]int{0: 1353, 1: 1369, 2: 4, 5: 6}, 1928724},
		{144, map[int]int{0: 1580, 1: 1146, 5: 6}, 1612557},
	} {
		l, frames, places, index := newLoop("ebiten", nil), map[int]int{}, 0, 0
		for refresh := time.Duration(1); refresh <= 3000; refresh++ {
			if refresh%500 >= 460 || refresh%97 == 0 {
				continue
			}
			l.Frame(refresh*time.Second/c.hz + refresh*refresh*7919%3000*time.Microsecond)
			steps := 0
			for _, ok := l.Step(); ok; _, ok = l.Step() {
				steps++
			}
			frames[steps]++
			places += index * steps
			index++
		}
		if !maps.Equal(frames, c.frames) || places != c.places {
			t.Errorf("got %v and %d; want %+v", frames, places, c)
		}
	}
}
