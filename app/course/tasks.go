package course

import (
	"math"
	"slices"
	"time"

	"ticklab/sim"
	"ticklab/sim/check/loop"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// stopsEveryShot plays the exercise's own lanes under a loop, and counts the shots that go through the wall.
func stopsEveryShot(x Exercise, engine script.Engine, code string, l loop.Result) string {
	x.starter = loopCode(link.All, code)
	report, err := sim.SimulateExperiment(x.Experiment(script.Catalog(engine)), sim.Seconds(4))
	if err != nil || len(report.Warnings) > 0 {
		return "It does not run in the exercise's lanes."
	}
	for _, lane := range report.Lanes {
		if through := lane.Scene["tunnelled"]; through > 0 {
			return "Its steps of " + number.Amount(l.Step*1000) + " ms let " + number.Figure(through) + " of " +
				number.Figure(through+lane.Scene["blocked"]) + " shots through the wall."
		}
	}
	return ""
}

func keepsTenSteps(_ Exercise, _ script.Engine, _ string, l loop.Result) string {
	if math.Abs(l.Step*10-1) > 0.01 {
		return "It takes " + number.Figure(1/l.Step) + " steps a second. Keep ten, and blend between them."
	}
	return ""
}

// slidesToThePost goes by what the scene draws, since a watch can say anything. On every display the
// puck must be where the starter's is at 60 Hz, on its way and at the end.
func slidesToThePost(engine script.Engine, code string) string {
	for _, hz := range []time.Duration{30, 60, 144} {
		if lack := slidesAt(hz, engine, code); lack != "" {
			return lack
		}
	}
	return ""
}

func slidesAt(hz time.Duration, engine script.Engine, code string) string {
	const (
		start  = 22.0  // px; the puck's middle
		slide  = 492.5 // px
		kept   = 0.985 // of its speed, in each sixtieth of a second
		within = 10    // px; a step of 1/30 s by its last speed falls 4 short
	)
	probe := script.NewSceneProbe(engine, code, 1)
	defer probe.Close()
	for frame := time.Duration(1); frame <= 6*hz; frame++ {
		at := frame * time.Second / hz
		probe.Step(at, time.Second/hz)
		picture := probe.Draw(at, 1)
		if frame != hz/2 && frame != hz && frame != 2*hz && frame != 6*hz {
			continue
		}
		want := start + slide*(1-math.Pow(kept, 60*at.Seconds()))
		// At the end the post is there too.
		near := slices.DeleteFunc(picture.Centres(), func(x float64) bool { return math.Abs(x-want) > within })
		if len(near) == 0 || frame == 6*hz && len(near) < 2 {
			return "At " + number.Figure(float64(hz)) + " Hz the puck is not drawn where it should be after " + number.Short(at.Seconds(), 1) +
				" s. It must slide to the post as it does at 60 Hz in the starter code."
		}
	}
	return ""
}
