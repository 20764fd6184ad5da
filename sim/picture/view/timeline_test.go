package view

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/example"
	"ticklab/sim/link"
)

func TestAFrameIsSplitIntoWorkAndWaiting(t *testing.T) {
	got := describeFrame(played(t, "loop=fixed&rate=100&hz=20&vsync=on&stepload=2&load=5&maxsteps=4", time.Second).trace, 3)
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
	if got := describeWindow(played(t, "loop=fixed&hz=59.94", time.Minute).trace, 0, time.Minute); !strings.Contains(got, "3 with several") {
		t.Errorf("got %q", got)
	}
}

func TestThePlotIsFiniteAndSmallAtEveryZoom(t *testing.T) {
	links := []string{"hz=1000&loop=fixed&jitter=2", "hz=1&spike=60000", "vsync=off&timer=50", "loop=timer&rate=1000&timer=15"}
	for _, x := range example.All() {
		if !link.HasCode(x.Link) {
			links = append(links, x.Link)
		}
	}
	for _, query := range links {
		for _, now := range []time.Duration{0, 70 * time.Second} {
			timeline := Timeline{Subject: *played(t, query, now)}
			for _, span := range spans {
				timeline.span = span
				l := paint(timeline.Draw, 900, 210)
				if wild(l) {
					t.Errorf("%s at %v over %v: %d numbers, or one that is wild", query, now, span, len(l.Data()))
				}
			}
		}
	}
}

func TestGameTimeInViewAgreesWithTheLanesSpeed(t *testing.T) {
	for _, query := range []string{
		"loop=fixed", "loop=fixed&load=50", "loop=locked&load=50", "loop=variable&load=60&maxdt=50",
		"loop=fixed&rate=100&stepload=12", "loop=fixed&rate=100&stepload=12&maxdt=5000", "loop=fixed&rate=100&stepload=12&maxsteps=4",
	} {
		timeline := Timeline{Subject: *played(t, query, 8*time.Second)}
		words := timeline.Words()
		var game, wall float64
		_, err := fmt.Sscanf(words[strings.LastIndex(words, ";"):], "; %f s of game time in %f s", &game, &wall)
		if speed := timeline.run.Readouts(timeline.now)[0].Speed; err != nil || math.Abs(game/wall-speed) > 0.025 {
			t.Errorf("%s: the lane reads %.2f, and the timeline %q", query, speed, words)
		}
	}
}

func TestTheSpanShowsTheLanesStory(t *testing.T) {
	for query, want := range map[string]time.Duration{
		"": time.Second, "loop=fixed&hz=59.94": 20 * time.Second, "spike=200": 10 * time.Second, "hz=59.94&span=0.3": 300 * time.Millisecond,
		"loop=fixed&rate=100&stepload=20": 20 * time.Second,
	} {
		if got := (&Timeline{Subject: *played(t, query, 15*time.Second)}).Span(); got != want {
			t.Errorf("%s: got %v, want %v", query, got, want)
		}
	}
}

func TestAFrameUnderWayIsNotTakenForTheOneBefore(t *testing.T) {
	timeline := Timeline{Subject: *played(t, "loop=fixed&hz=20", 0)}
	now, _ := timeline.run.Seek(sim.Moment{Step: 4}, sim.Budget)
	timeline.Follow(timeline.run, now)
	if got := timeline.FrameWords(); !strings.HasPrefix(got, "Frame 2 at 0.100 s") || !strings.Contains(got, "16.7 ms of game time stepped so far") {
		t.Errorf("got %q", got)
	}
}
