package clock_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/setting"
)

const ms = time.Millisecond

func gaps(m *clock.Model, work time.Duration, n int) (all []time.Duration) {
	for range n {
		before, _ := m.Peek()
		m.Advance(work)
		after, _ := m.Peek()
		all = append(all, (after - before).Round(ms/10))
	}
	return all
}

func ExampleModel() {
	for _, vsync := range []string{"browser", "on", "off"} {
		machine := clock.NewModel(setting.Values{"vsync": vsync})
		fmt.Print(vsync, ":")
		for range 4 {
			last, _ := machine.Peek()
			machine.Advance(25 * time.Millisecond) // the work of one frame
			now, _ := machine.Peek()
			fmt.Print(" ", (now - last).Round(100*time.Microsecond))
		}
		fmt.Println()
	}
	// Output:
	// browser: 16.7ms 33.3ms 16.7ms 33.3ms
	// on: 33.3ms 33.3ms 33.3ms 33.3ms
	// off: 25ms 25ms 25ms 25ms
}

func TestAnIdleMachineWaitsForItsDisplayOrAMillisecond(t *testing.T) {
	for vsync, want := range map[string]time.Duration{"browser": 20 * ms, "on": 20 * ms, "off": ms} {
		m := clock.NewModel(setting.Values{"vsync": vsync, "hz": "50"})
		if first, _ := m.Peek(); first != 20*ms {
			t.Errorf("vsync=%s: the first frame is at %v", vsync, first)
		}
		if got := gaps(m, 0, 2); !slices.Equal(got, []time.Duration{want, want}) {
			t.Errorf("vsync=%s: gaps are %v", vsync, got)
		}
	}
}

func TestANewDisplayRateCountsFromTheNextFrame(t *testing.T) {
	m := clock.NewModel(setting.Values{})
	gaps(m, 0, 7)
	m.Configure(setting.Values{"hz": "10"})
	if got := gaps(m, 0, 2); !slices.Equal(got, []time.Duration{100 * ms, 100 * ms}) {
		t.Errorf("gaps are %v", got)
	}
}

func TestStallsComeOncePerPeriodOrRequest(t *testing.T) {
	var load clock.Load
	load.Configure(setting.Values{"load": "1", "spike": "100", "every": "1"})
	load.Stall(30 * ms)
	var got []time.Duration
	for at := 500 * ms; at <= 2500*ms; at += 500 * ms {
		got = append(got, load.Frame(at))
	}
	if want := []time.Duration{31 * ms, 101 * ms, ms, 101 * ms, ms}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestJitterFillsItsRange(t *testing.T) {
	var load clock.Load
	load.Configure(setting.Values{"jitter": "10"})
	var perMs [10]int
	for range 10000 {
		perMs[load.Frame(0)/ms]++
	}
	if slices.Min(perMs[:]) < 900 {
		t.Errorf("frames in each ms of jitter: %v", perMs)
	}
}

func TestReadingsRoundDown(t *testing.T) {
	if exact, coarse := clock.Read(33*ms, 0), clock.Read(33*ms, 10*ms); exact != 33*ms || coarse != 30*ms {
		t.Errorf("got %v and %v", exact, coarse)
	}
}

func TestALongTapeSaysThatItLostItsBeginning(t *testing.T) {
	var tape clock.Tape
	for i := range time.Duration(clock.TapeLength + 10) {
		tape.Append(i)
		if at, ok := tape.Peek(); !ok || at != i {
			t.Fatalf("frame %d is at %v", i, at)
		}
		tape.Advance(0)
	}
	if _, whole := tape.Times(1); whole {
		t.Error("the tape claims to be whole")
	}
}

func TestATapeThatHasRunOutWaitsForMore(t *testing.T) {
	var tape clock.Tape
	tape.Advance(0)
	if _, ok := tape.Peek(); ok {
		t.Error("an empty tape offered a frame")
	}
	tape.Append(5 * ms)
	if at, ok := tape.Peek(); !ok || at != 5*ms {
		t.Errorf("the next frame is at %v (known: %v)", at, ok)
	}
}

func TestAnAdaptiveDisplayWaitsForTheFrameButNeverRunsFaster(t *testing.T) {
	m := clock.NewModel(setting.Values{"vsync": "adaptive", "hz": "50"})
	got := slices.Concat(gaps(m, 0, 1), gaps(m, 25*ms, 2), gaps(m, 19*ms, 2), gaps(m, 47*ms, 1), gaps(m, 0, 1))
	if want := []time.Duration{20 * ms, 25 * ms, 25 * ms, 20 * ms, 20 * ms, 47 * ms, 20 * ms}; !slices.Equal(got, want) {
		t.Errorf("gaps are %v, want %v", got, want)
	}
	m = clock.NewModel(setting.Values{"vsync": "adaptive"})
	gaps(m, 0, 599)
	if at, _ := m.Peek(); at != 10*time.Second {
		t.Errorf("an idle machine's frame 600 is at %v", at)
	}
}
