package example_test

import (
	"fmt"
	"math"
	"testing"

	"ticklab/sim"
)

// firstLane plays lane A of an example with some settings changed, and returns its watches.
func firstLane(t *testing.T, name, change string, seconds float64) map[string]float64 {
	t.Helper()
	e, _, _ := catalog.Parse(named(name).Link)
	e, notices, _ := e.Only("a").Apply(change)
	report, err := sim.SimulateExperiment(e, sim.Seconds(seconds))
	if err != nil || len(notices)+len(report.Warnings) > 0 {
		t.Fatal(err, notices, report.Warnings)
	}
	return report.Lanes[0].Scene
}

func TestAFixedShareHasAHalfLifeInProportionToTheFrame(t *testing.T) {
	for _, c := range []struct{ wanted, fps float64 }{{40, 10}, {40, 60}, {125, 24}, {300, 10}} {
		for form, want := range map[string][2]float64{"fixed": {c.wanted * 60 / c.fps, c.wanted * 60 / 144}, "from-dt": {c.wanted, c.wanted}} {
			got := firstLane(t, "lerp-smoothing", fmt.Sprintf("param.form=%s&param.halflife=%v&param.slowest=%v", form, c.wanted, c.fps), 0.05)
			if math.Abs(got["slowHalfLife"]-want[0]) > 1e-6 || math.Abs(got["fastHalfLife"]-want[1]) > 1e-6 {
				t.Errorf("%s %v: got %v, want %v", form, c, got, want)
			}
		}
	}
}

func TestAPressIsLateByTheQueueAndHalfAFrame(t *testing.T) {
	for _, c := range []struct{ hz, queue float64 }{{30, 1}, {30, 3}, {60, 2}, {120, 3}} {
		got := firstLane(t, "frame-queue", fmt.Sprintf("hz=%v&a.param.queue=%v", c.hz, c.queue), 3)["delay"]
		// Five presses that fall evenly through a frame wait half of it, to within a tenth.
		if frames := got * c.hz / 1000; math.Abs(frames-(c.queue+0.5)) > 0.1 {
			t.Errorf("%v: %v frames", c, frames)
		}
	}
}
