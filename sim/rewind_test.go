package sim_test

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// eventful plays on for some seconds with changes of load and shots by hand, and
// notes the lanes at each moment.
func eventful(t *rapid.T, r *sim.Run, from time.Duration, seen map[time.Duration][]sim.LaneReport) (now time.Duration) {
	now = from
	for range rapid.IntRange(1, 150).Draw(t, "frames") {
		switch rapid.IntRange(0, 9).Draw(t, "event") {
		case 0:
			r.Input(scene.Input{Action: scene.Tap})
		case 1:
			e, _ := r.Experiment().Set(link.All, "load", fmt.Sprint(rapid.IntRange(0, 80).Draw(t, "load")))
			r.Change(e)
		}
		now += time.Duration(rapid.IntRange(1, 1500).Draw(t, "gap")) * time.Millisecond
		r.Feed(now)
		r.Advance(now, plenty)
		seen[now] = r.Report().Lanes
	}
	return now
}

func TestRewindingShowsWhatReallyHappened(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := parse(t, "a.loop=variable&b.loop=fixed&c.loop=timer&d.loop=locked&d.cap=24&b.hz=144&jitter=5")
		r := rapid.SampledFrom([]func(link.Experiment) *sim.Run{sim.New, sim.NewFed}).Draw(t, "clock")(e)
		r.KeepPast()
		seen, now := map[time.Duration][]sim.LaneReport{}, time.Duration(0)
		for range 2 {
			end := eventful(t, r, now, seen)
			if r.Earliest() > max(end-sim.PastKept, 0) && now == 0 {
				t.Fatalf("at %v the run goes back only to %v", end, r.Earliest())
			}
			for at, want := range seen { // in no order, so both ways
				if at < r.Earliest() {
					continue
				}
				if now, _ = r.Seek(sim.Moment{Wall: at}, plenty); !reflect.DeepEqual(r.Report().Lanes, want) {
					t.Fatalf("at %v:\n%+v\nbut it was\n%+v", at, r.Report().Lanes, want)
				}
			}
			// Something new in the past takes the run another way from there.
			r.Stall(0)
			for at := range seen {
				if at > now {
					delete(seen, at)
				}
			}
		}
	})
}

func TestSeekingAStepStopsInMidFrame(t *testing.T) {
	r := sim.New(parse(t, "load=50"))
	r.KeepPast()
	r.Advance(30*time.Second, plenty)
	wall, _ := r.Seek(sim.Moment{Lane: 1, Step: 603}, plenty)
	lanes, want := r.Report().Lanes, simulate(t, "load=50", sim.Steps(603))[1]
	if !reflect.DeepEqual(lanes[1], want) || !r.Place(1).MidFrame || lanes[0].WallSeconds != want.WallSeconds || wall.Seconds() != want.WallSeconds {
		t.Errorf("at %v: %+v\nwant %+v", wall, lanes, want)
	}
}

func TestThePastIsBounded(t *testing.T) {
	r := sim.New(link.Default())
	r.KeepPast()
	for now := time.Duration(0); now <= 10*time.Minute; now += 50 * time.Millisecond {
		r.Input(scene.Input{Action: scene.Tap})
		r.Advance(now, plenty)
	}
	kept := 10*time.Minute - r.Earliest()
	if _, err := r.Record(); kept < sim.PastKept || kept > 70*time.Second || r.Trace(0).Len() > 8192 || err == nil {
		t.Errorf("it keeps %v and %d frames; recording gives %v", kept, r.Trace(0).Len(), err)
	}
}
