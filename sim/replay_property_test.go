package sim_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// forEveryKind checks a property once for each scene, under any loops, and once for
// each loop, under any scene. The run is on either clock, and has not begun.
func forEveryKind(t *testing.T, property func(*rapid.T, *sim.Run)) {
	check := func(choice link.Pair) {
		t.Run(choice.Name+"="+choice.Value, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				e, notices := link.Catalog{}.Build(link.Query{
					{Name: "scene", Value: rapid.SampledFrom(link.Scene.Options).Draw(t, "scene").Name},
					{Lane: "a", Name: "loop", Value: rapid.SampledFrom(link.Loop.Options).Draw(t, "a").Name},
					{Lane: "b", Name: "loop", Value: rapid.SampledFrom(link.Loop.Options).Draw(t, "b").Name},
					{Lane: "b", Name: "hz", Value: "24"}, {Name: "jitter", Value: "9"}, choice,
				})
				if notices != nil {
					t.Fatal(notices)
				}
				property(t, rapid.SampledFrom([]func(link.Experiment) *sim.Run{sim.New, sim.NewFed}).Draw(t, "clock")(e))
			})
		})
	}
	for _, k := range (link.Catalog{}).Scenes() {
		check(link.Pair{Name: "scene", Value: k.Name})
	}
	for _, k := range (link.Catalog{}).Loops() {
		check(link.Pair{Lane: "a", Name: "loop", Value: k.Name})
	}
}

// disturb now and then does something that a reader could: an action, a stall, or a
// change to any live setting that the run reads.
func disturb(t *rapid.T, r *sim.Run, now time.Duration) {
	e := r.Experiment()
	switch rapid.IntRange(0, 7).Draw(t, "event") {
	case 0:
		action := rapid.SampledFrom(append([]scene.Action{scene.Tap}, e.Scene().Keys...)).Draw(t, "action")
		r.Input(scene.Input{Action: action, Released: rapid.Bool().Draw(t, "released"), X: 0.6, Y: 0.5, At: now})
	case 1:
		r.Stall(80 * time.Millisecond)
	case 2:
		settings := slices.Concat(e.MachineSettings(link.All), e.LoopSettings(link.All), e.Scene().Settings)
		s := rapid.SampledFrom(slices.DeleteFunc(settings, func(s *setting.Setting) bool { return !s.Live })).Draw(t, "setting")
		value := fmt.Sprint(s.Slider.Min + s.Slider.Step*float64(rapid.IntRange(0, 20).Draw(t, "notch")))
		if s.Kind == setting.Choice {
			value = rapid.SampledFrom(s.Options).Draw(t, "option").Name
		}
		changed, _ := e.Set(link.All, s.Name, value)
		if !r.Change(changed) {
			t.Fatalf("%s called for a restart", s.Name)
		}
	}
}

func TestReplayingARunGivesItsReportAgain(t *testing.T) {
	forEveryKind(t, func(t *rapid.T, r *sim.Run) {
		for _, at := range frameTimes(t) {
			r.Feed(at)
			// So little effort often leaves a lane in mid-frame when the event comes.
			r.Advance(at, rapid.Int64Range(30, 3000).Draw(t, "effort"))
			disturb(t, r, at)
		}
		r.Advance(0, plenty) // finishes frames that are under way
		record, err := r.Record()
		if err != nil {
			t.Fatal(err)
		}
		again, err := sim.SimulateRecord(record, sim.Length{})
		if err != nil {
			t.Fatal(err)
		}
		if got, want := again, r.Report(); !reflect.DeepEqual(got, want) {
			t.Fatalf("replay gave\n%+v\nbut the run gave\n%+v", got, want)
		}
	})
}

// eventful plays on for some seconds, and notes the lanes at each moment.
func eventful(t *rapid.T, r *sim.Run, from time.Duration, seen map[time.Duration][]sim.LaneReport) (now time.Duration) {
	longestGap := 1500 // ms
	if r.Experiment().Scene().Name == "stack" {
		longestGap = 150 // its steps cost far more than any other scene's
	}
	now = from
	for range rapid.IntRange(1, 100).Draw(t, "frames") {
		disturb(t, r, now)
		now += time.Duration(rapid.IntRange(1, longestGap).Draw(t, "gap")) * time.Millisecond
		r.Feed(now)
		r.Advance(now, plenty)
		seen[now] = r.Report().Lanes
	}
	return now
}

func TestRewindingShowsWhatReallyHappened(t *testing.T) {
	forEveryKind(t, func(t *rapid.T, r *sim.Run) {
		r.KeepPast()
		seen, now := map[time.Duration][]sim.LaneReport{}, time.Duration(0)
		for range 2 {
			end := eventful(t, r, now, seen)
			if r.Earliest() > max(end-sim.PastKept, 0) && now == 0 {
				t.Fatalf("at %v the run goes back only to %v", end, r.Earliest())
			}
			moments := rapid.Permutation(slices.Sorted(maps.Keys(seen))).Draw(t, "order")
			for _, at := range moments[:min(len(moments), 12)] {
				if at = max(at, r.Earliest()); seen[at] == nil {
					continue
				}
				now, _ = r.Seek(sim.Moment{Wall: at}, plenty)
				if got := r.Report().Lanes; !reflect.DeepEqual(got, seen[at]) {
					t.Fatalf("at %v:\n%+v\nbut it was\n%+v", at, got, seen[at])
				}
				end = now
			}
			// Something new in the past takes the run another way from there.
			now = end
			r.Stall(0)
			maps.DeleteFunc(seen, func(at time.Duration, _ []sim.LaneReport) bool { return at > now })
		}
	})
}
