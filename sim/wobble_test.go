package sim_test

import (
	"math"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/loop"
)

func TestWobbleChangesTheStepsAndNotTheFrames(t *testing.T) {
	const query = "a.loop=fixed&b.loop=fixed&b.wobble=1"
	times := make([]time.Duration, 600)
	for i := range times {
		times[i] = time.Duration(i+1) * time.Second / 60
	}
	modelled, _ := sim.Simulate(query, sim.Seconds(10))
	recorded, _ := sim.SimulateFrames(query, times, sim.Seconds(10))
	for _, report := range []sim.Report{modelled, recorded} {
		exact, wobbly := report.Lanes[0], report.Lanes[1]
		// Each reading falls on either side of a step's boundary, so half the frames take one step.
		if ones := wobbly.StepsPerFrame[1]; len(report.Warnings) > 0 || wobbly.Frames != exact.Frames || ones < 250 || ones > 350 {
			t.Errorf("%d frames for %d, with steps %v and notices %q", wobbly.Frames, exact.Frames, wobbly.StepsPerFrame, report.Warnings)
		}
	}
}

func TestNoLoopRunsAwayOrStopsUnderWobble(t *testing.T) {
	for _, k := range loop.Kinds() {
		for _, wobble := range []string{"2", "100"} {
			report, err := sim.Simulate("scene=race&loop="+k.Name+"&wobble="+wobble, sim.Seconds(10))
			if err != nil {
				t.Fatal(err)
			}
			l := report.Lanes[0]
			if math.Abs(l.WallSeconds-10) > 0.2 || l.Steps == 0 || wobble == "2" && math.Abs(l.GameSeconds-10) > 0.2 {
				t.Errorf("%s with a wobble of %s: %v s of game in %v s", k.Name, wobble, l.GameSeconds, l.WallSeconds)
			}
		}
	}
}
