package sim_test

import (
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
)

func TestFiftyThousandShotsFlyAndAreDrawnWithoutGarbage(t *testing.T) {
	r := sim.New(parse(t, "loop=fixed&speed=870&shots=100000"))
	r.Advance(time.Second, sim.Budget)
	report := r.Report()
	shots := report.Lanes[0].Scene
	if flying := shots["fired"] - shots["blocked"]; flying < 50_000 || len(report.Warnings) > 0 {
		t.Errorf("%v shots are in the air, with warnings %q", flying, report.Warnings)
	}

	var l display.List
	if garbage := testing.AllocsPerRun(3, func() { r.Draw(&l, 1200, 400) }); garbage > 0 {
		t.Errorf("a picture takes %v allocations", garbage)
	}
	var pixels float32
	for op, n := range l.Records() {
		if op == display.OpRect && n[3] == 1 && n[2] <= 64 {
			pixels += n[2]
		}
	}
	if pixels < 50_000 {
		t.Errorf("the shots cover only %v pixels", pixels)
	}
}

func TestTheFastestGunFiresEveryShotWhileShotsTunnel(t *testing.T) {
	r := sim.New(parse(t, "loop=variable&load=50&shots=100000"))
	r.Advance(1500*time.Millisecond, sim.Budget)
	if report := r.Report(); report.Lanes[0].Scene["tunnelled"] < 40_000 || len(report.Warnings) > 0 {
		t.Errorf("the totals are %v, with warnings %q", report.Lanes[0].Scene, report.Warnings)
	}
}
