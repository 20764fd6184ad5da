package sweeping

import (
	"testing"

	"ticklab/app/internal/pagetest"
)

func TestTheSuggestedAxesSuitTheLoopAndTheScene(t *testing.T) {
	for query, want := range map[string][2]string{
		"loop=variable":          {"hz", "speed"},
		"loop=fixed":             {"rate", "speed"},
		"loop=locked":            {"rate", "speed"},
		"loop=locked&scene=race": {"hz", "none"},
		"loop=timer&scene=race":  {"rate", "none"},
	} {
		pagetest.Visit(t, query, func(r *pagetest.Reader) {
			r.Press("Look closer")
			if got := [2]string{r.First("#sweep-x").Value(), r.First("#sweep-y").Value()}; got != want {
				t.Errorf("%s: got %v, want %v", query, got, want)
			}
		}, Add)
	}
}

func TestASweepIsRunAndShown(t *testing.T) {
	pagetest.Visit(t, "loop=variable", func(r *pagetest.Reader) {
		r.Press("Look closer")
		r.Enter("#sweep-x-values", "20,60")
		r.Enter("#sweep-y", "none")
		r.Enter("#sweep-seconds", "2,5 s")
		r.Press("Run sweep")
		r.Press("Table")
		r.Sees("2 runs done.", "2.5 s runs", " (56)", "60 0 (0)")
	}, Add)
}

func TestBadValuesAreRefusedWithTheirReason(t *testing.T) {
	pagetest.Visit(t, "loop=variable", func(r *pagetest.Reader) {
		r.Press("Look closer")
		r.Enter("#sweep-x-values", "30,5000")
		r.Press("Run sweep")
		r.Sees(`Cannot sweep: hz: "5000" is outside 1–1000 Hz.`, "!using")
	}, Add)
}
