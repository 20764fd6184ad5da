package play_test

import (
	"reflect"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/scene"
)

// exactRun plays a recording in which the speed was raised after a second.
func exactRun(t *testing.T) *browser {
	live := open("clock=real")
	live.frames(60)
	live.Change(experiment("clock=real&speed=2000"))
	live.frames(120)
	rec, _ := live.Record()
	b := open("")
	if err := b.OpenRecord(rec); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestEditingARecordingKeepsItsOtherChanges(t *testing.T) {
	b := exactRun(t)
	b.frames(30)
	before, _ := b.Record()
	old := b.Experiment()
	thicker, _ := old.Set(link.All, "wall", "25")
	faster, _ := old.Set(link.All, "speed", "1000")
	if before.Overwrites(old, thicker) || !before.Overwrites(old, faster) {
		t.Error("only the speed has a recorded change to overwrite")
	}
	b.Change(thicker)
	b.frames(300)
	rec, _ := b.Record()
	linked, _ := sim.SimulateRecord(rec, sim.Length{})
	if got := b.Report(); got.Link != "v=1&clock=real&speed=2000&wall=25" || !reflect.DeepEqual(got, linked) {
		t.Errorf("on screen %+v\nits link gives %+v", got, linked)
	}
}

func TestATapLeavesARecordingsEventsAlone(t *testing.T) {
	b := exactRun(t)
	b.frames(30)
	b.Input(scene.Input{Action: scene.Tap})
	b.frames(300)
	if got := b.Experiment().Get(link.All, "speed"); got != "2000" || b.TakesInput() {
		t.Errorf("the speed ends at %s", got)
	}
}

func TestAChangeCanPointAtAStep(t *testing.T) {
	b := open("load=50")
	b.frames(10)
	b.Change(experiment("load=50&b.step=57"))
	if got := b.Report(); got.Lanes[1].Steps != 57 || got.Link != "v=1&load=50" || !b.State().Paused {
		t.Errorf("%+v", got)
	}
}

func TestClearingLeavesAScenesOwnSettingsAndAsksAgain(t *testing.T) {
	b := open("clock=real&scene=diablo&load=20")
	b.Do(play.Play)
	b.frames(10)
	b.Do(play.ClearLoad)
	if work := b.frames(10); work > 0 || !b.State().Asking || b.Report().Link != "v=1&scene=diablo&clock=real" {
		t.Errorf("work %v, link %s", work, b.Report().Link)
	}
}

func TestALongWayAheadWaitsForPlay(t *testing.T) {
	easy := open("at=3600&autoplay=0")
	easy.frames(100)
	if s := easy.State(); s.Parked || s.Seeking || s.Wall != time.Hour {
		t.Errorf("an hour of the default link: %+v", s.Flags)
	}

	b := open("at=3600&shots=20000&speed=100&loop=fixed")
	b.frames(50)
	parked := b.State()
	if lane := parked.Readouts[0]; !parked.Parked || b.Running() || lane.OffSpeed || lane.FPS < 59 {
		t.Fatalf("%+v", parked)
	}
	b.Do(play.Play)
	b.frames(50)
	if s := b.State(); !s.Seeking || s.Sought <= parked.Sought || s.Sought > 0.1 {
		t.Errorf("%+v after %v", s, parked.Sought)
	}
}
