package main

import (
	"encoding/csv"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestASweepsCSVHasSignedNumbersAndNoFormula(t *testing.T) {
	out, _, status := ticklab("sweep", "--vary", "framerate=0,0.05", "loop=quake")
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	if err != nil || status != 0 || len(rows) != 3 {
		t.Fatalf("status %d, %v:\n%s", status, err, out)
	}
	if i := slices.Index(rows[0], "droppedSeconds"); i < 0 || rows[2][i] != "-20" || rows[1][i] != "0" || strings.Contains(out, "minus_") {
		t.Errorf("want 20 s gained:\n%s", out)
	}
	for _, cell := range slices.Concat(rows...) {
		if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(cell, "=+-@") == 0 {
			t.Errorf("%q starts a formula", cell)
		}
	}
}

func TestASweepsJSONNamesEachPoint(t *testing.T) {
	out, _, _ := ticklab("sweep", "--json", "--lane=c", "--vary=hz=30,144", "--vary=collide")
	var report struct {
		Points []struct{ Settings, Numbers map[string]any }
	}
	if err := json.Unmarshal([]byte(out), &report); err != nil || len(report.Points) != 4 {
		t.Fatalf("%v:\n%s", err, out)
	}
	if p := report.Points[3]; p.Settings["hz"] != 144.0 || p.Settings["collide"] != "swept" || p.Numbers["gameSeconds"] != 24.0 {
		t.Errorf("got %v", p)
	}
}

func TestABadSweepIsExplained(t *testing.T) {
	for args, want := range map[string]string{
		"": "what to vary", "--vary=hz load x": "one link", "--vary=hz --lane=d": "no lane",
		"--vary=hz --seconds=NaN": "must last", "--vary=hz --csv --json": "not both",
	} {
		if out, errs, status := ticklab(strings.Fields("sweep " + args)...); status != 2 || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%q: status %d, %s", args, status, errs)
		}
	}
}
