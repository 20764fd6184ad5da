package share_test

import (
	"reflect"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/scene"
	"ticklab/sim/share"
)

func TestSimulatingAnExactRunReplaysIt(t *testing.T) {
	r := sim.NewFed(link.Default())
	for n := range time.Duration(300) {
		if r.Feed(n * n * time.Millisecond / 4); n == 99 {
			r.Input(scene.Input{Action: scene.Tap})
		}
		r.Advance(sim.MaxWall, sim.Budget)
	}
	rec, _ := r.Record()
	address := share.Pack(rec)
	if got, err := share.Simulate(address, sim.Length{}); err != nil || !reflect.DeepEqual(got, r.Report()) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := share.Simulate(address, sim.Seconds(10)); err != nil || got.Lanes[0].Frames != 201 {
		t.Errorf("10 s gave %+v, %v", got, err)
	}
	if got, err := share.Simulate(address[:len(address)-9], sim.Length{}); err != nil || len(got.Warnings) != 1 || got.Lanes[0].Frames != 600 {
		t.Errorf("cut short, it gave %+v, %v", got, err)
	}
}
