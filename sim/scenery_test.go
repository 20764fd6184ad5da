package sim_test

import (
	"slices"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
)

func TestAListThatIsUsedAgainGivesTheSamePictureAsANewOne(t *testing.T) {
	var used display.List
	for _, query := range []string{"", "load=50&jitter=20", "load=50&jitter=20&seed=2", "b.loop=locked&hz=20", "shots=300", "scene=jump"} {
		r := sim.New(parse(t, query))
		for frame := range 400 {
			if frame == 200 {
				changed, _, _ := r.Experiment().Apply("wall=40&size=9&speed=2000")
				r.Change(changed)
			}
			r.Advance(time.Duration(frame)*time.Second/60, sim.Budget)
			var fresh display.List
			width := float64(700 + frame/150)
			r.Draw(&used, width, 150)
			r.Draw(&fresh, width, 150)
			if !slices.Equal(used.Data(), fresh.Data()) {
				t.Fatalf("%q differs in frame %d", query, frame)
			}
		}
	}
}
