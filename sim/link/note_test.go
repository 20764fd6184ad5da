package link_test

import (
	"strings"
	"testing"

	"ticklab/sim/link"
)

func TestALanesNoteIsTrueUnderItsSettings(t *testing.T) {
	for query, want := range map[string]string{
		"loop=unity&rate=100":                    "100 Hz, dt clamped at 333.3 ms",
		"loop=fixed":                             "as many equal steps as are due",
		"loop=fixed&draw=interpolate":            "equal steps, interpolated",
		"loop=fixed&a.draw=interpolate":          "equal steps, interpolated",
		"loop=fixed&maxsteps=5":                  "equal steps, at most 5 a frame",
		"loop=variable&maxdt=100":                "one step as long as the frame, dt clamped at 100 ms",
		"loop=variable&draw=interpolate":         "one step as long as the frame",
		"loop=phaser&maxdt=100":                  "one step, the mean of the last 10 dts",
		"loop=mainloop&a.draw=latest&rate=24":    "24 Hz, keeps its backlog",
		"loop=fixed&draw=interpolate&a.rate=100": "… 100 Hz · interpolated",
		"loop=mainloop&a.rate=100":               "… 100 Hz · interpolated",
	} {
		e, _, _ := link.Parse(query)
		got := e.LaneNote("a")
		if end, partly := strings.CutPrefix(want, "…"); got != want && (!partly || !strings.HasSuffix(got, end)) {
			t.Errorf("%s: %q, want %q", query, got, want)
		}
	}
}
