package frames

import (
	"math"
	"slices"
	"testing"
	"time"

	"ticklab/sim/diagnose"
	"ticklab/sim/display"
)

func TestThePlotsDrawAtEverySize(t *testing.T) {
	frames := append(slices.Repeat([]time.Duration{16 * time.Millisecond}, 200), time.Second)
	report, _ := diagnose.Inspect(frames, diagnose.Options{})
	d := &dialog{study: &study{report: report, buckets: bucketsOf(frames, 600)}, to: 2}
	for width := 0.0; width < 100; width += 2 {
		for height := 0.0; height < 60; height += 2 {
			var l display.List
			d.drawTimes(&l, width, height)
			d.drawHistogram(&l, width, height)
			if slices.ContainsFunc(l.Data(), func(x float32) bool { return !(math.Abs(float64(x)) < 1e6) }) {
				t.Fatalf("at %g by %g px a mark is out of reach", width, height)
			}
		}
	}
}
