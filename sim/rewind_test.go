package sim_test

import (
	"reflect"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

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

func TestRewindingUndoesAnEventThatCameWithADeclinedFrame(t *testing.T) {
	r := sim.New(parse(t, "loop=variable&cap=1"))
	r.KeepPast()
	r.Advance(1200*time.Millisecond, plenty)
	want := r.Report().Lanes
	r.Advance(1400*time.Millisecond, plenty)
	r.Input(scene.Input{Action: scene.Tap})
	r.Advance(1600*time.Millisecond, plenty)
	r.Seek(sim.Moment{Wall: 1200 * time.Millisecond}, plenty)
	if got := r.Report().Lanes; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAStepIsTheSameMomentFromEitherSide(t *testing.T) {
	r := sim.New(parse(t, "loop=fixed&rate=10"))
	r.KeepPast()
	early, _ := r.Seek(sim.Moment{Step: 5}, plenty)
	r.Advance(early+50*time.Millisecond, plenty) // more frames, but no more steps
	if late, _ := r.Seek(sim.Moment{Step: 5}, plenty); late != early {
		t.Errorf("step 5 was at %v, and then at %v", early, late)
	}
}
