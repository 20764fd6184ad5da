package timeline

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/example"
	"ticklab/sim/link"
)

func played(query string, to time.Duration) sim.Trace {
	e, _, _ := link.Parse(query)
	r := sim.New(e)
	r.KeepPast()
	r.Advance(to, sim.Budget)
	return r.Trace(0)
}

func TestAFrameIsSplitIntoWorkAndWaiting(t *testing.T) {
	got := describeFrame(played("loop=fixed&rate=100&hz=20&vsync=on&stepload=2&load=5&maxsteps=4", time.Second), 3)
	want := "Frame 4 at 0.200 s, 50.0 ms after the last: 4 steps for 40.0 ms of game time, 0.0 ms still owed, 10.0 ms dropped. " +
		"Step work 8.0 ms, drawing 5.0 ms, waiting 37.0 ms."
	if got != want {
		t.Errorf("got %q", got)
	}
}

func TestACapturedFrameIsNotCalledIdle(t *testing.T) {
	r, err := sim.NewRecorded(sim.RecordOf(link.Default(), []time.Duration{10 * time.Millisecond, 200 * time.Millisecond, 210 * time.Millisecond}))
	if err != nil {
		t.Fatal(err)
	}
	r.KeepPast()
	r.Advance(time.Second, sim.Budget)
	if got := describeFrame(r.Trace(0), 0); !strings.HasPrefix(got, "Frame 1 at 0.010 s") || strings.Contains(got, "waiting") {
		t.Errorf("got %q", got)
	}
}

func TestTheWindowCountsHiccups(t *testing.T) {
	if got := describeWindow(played("loop=fixed&hz=59.94", time.Minute), 0, time.Minute); !strings.Contains(got, "3 with several") {
		t.Errorf("got %q", got)
	}
}

func TestThePlotIsFiniteAndSmallAtEveryZoom(t *testing.T) {
	links := []string{"hz=1000&loop=fixed&jitter=2", "hz=1&spike=60000", "vsync=off&timer=50", "loop=timer&rate=1000&timer=15"}
	for _, x := range example.All() {
		links = append(links, x.Link)
	}
	for _, query := range links {
		for _, now := range []time.Duration{0, 70 * time.Second} {
			trace := played(query, now)
			for _, span := range spans {
				var l display.List
				p := plot{hover: -1}
				l.Surface(4, display.Text)
				p.frame(trace, now, time.Duration(span*1e9), 900, 210)
				p.draw(&l)
				if len(l.Data()) > 100_000 || slices.ContainsFunc(l.Data(), func(x float32) bool { return !(math.Abs(float64(x)) < 1e5) }) {
					t.Errorf("%s at %v over %v s: %d numbers, or one that is wild", query, now, span, len(l.Data()))
				}
			}
		}
	}
}
