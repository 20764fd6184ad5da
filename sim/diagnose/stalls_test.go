package diagnose_test

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func even(count int) []time.Duration { return slices.Repeat([]time.Duration{16_666_667}, count) }

func TestLongFramesInARowAreToldAsSuch(t *testing.T) {
	run := []time.Duration{700 * ms, 1500 * ms, 400 * ms, 900 * ms, 500 * ms}
	for want, frames := range map[string][]time.Duration{
		"5 long frames in a row take 4.0 s in all, from 2.0 s on. The longest takes 1.50 s.":                           slices.Concat(even(120), run, even(120)),
		"take 4.0 s in all, from 4.0 s on. The longest takes 1.50 s. The capture has 6 long frames, which take 6.0 s.": slices.Concat(even(60), []time.Duration{2000 * ms}, even(60), run, even(120)),
		"No frame came for 0.70 s at 2.0 s.":                    slices.Concat(even(120), run[:1], even(120)),
		"A lone hitch takes 170 ms, in 3 long frames in a row,": slices.Concat(even(120), []time.Duration{50 * ms, 70 * ms, 50 * ms}, even(120)),
		"5 runs of 2 long frames, each about 180 ms in all,":    slices.Repeat(append(even(100), 80*ms, 100*ms), 5),
	} {
		r, _, _ := inspect(t, frames)
		said := strings.Join(r.Remarks, " ")
		for _, f := range r.Findings {
			said += f.Evidence
		}
		if !strings.Contains(said, want) {
			t.Errorf("said %q, want %q", said, want)
		}
	}
}

func TestACureSaysWhereItsFaultShows(t *testing.T) {
	for kind, c := range map[string]struct {
		frames  []time.Duration
		seconds float64
	}{
		"gap":           {slices.Concat(even(600), []time.Duration{time.Second}, even(60)), 10},
		"uneven-pacing": {slices.Concat(even(600), slices.Repeat([]time.Duration{10 * ms, 30 * ms}, 150)), 10},
		"beat":          {slices.Repeat([]time.Duration{16_683_350}, 600), 5}, // a hiccup every 17 s, so the phase matters
	} {
		r, kinds, _ := inspect(t, c.frames)
		if kinds != kind {
			t.Fatalf("found %q, want %s", kinds, kind)
		}
		if at := r.Findings[0].Cure.ShowsAt.Seconds(); at < c.seconds-0.1 || at > c.seconds+1.5 {
			t.Errorf("%s shows at %g s, want %g", kind, at, c.seconds)
		}
	}
}
