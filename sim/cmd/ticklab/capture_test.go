package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ticklab/sim"
)

// twoStreams is 20 s of a game at 59.94 Hz, beside the compositor.
func twoStreams(t *testing.T) string {
	name := filepath.Join(t.TempDir(), "capture.csv")
	text := "Application,MsBetweenPresents\ngame.exe,NA\n" + strings.Repeat("game.exe,16.68335\ndwm.exe,10\ndwm.exe,10\n", 1200)
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func decoded[T any](t *testing.T, args ...string) (value T) {
	t.Helper()
	out, errs, status := ticklab(append(args, "--json")...)
	if err := json.Unmarshal([]byte(out), &value); err != nil || status != 0 {
		t.Fatalf("%v: status %d, %v: %s", args, status, err, errs)
	}
	return value
}

func TestRunPlaysACapture(t *testing.T) {
	file := twoStreams(t)
	for _, c := range []struct {
		args    string
		frames  int64
		warning string
	}{
		{"", 1200, "using stream 1 of 2, game.exe"},
		{"--seconds 1", 59, "skipped 1, first on line 2"},
		{"--seconds 60", 1200, "the frames end at 20.020 s"},
		{"--steps 5000", 1200, "ran out"},
		{"--stream dwm load=50", 2400, "load: recorded frames keep their times"},
	} {
		r := decoded[sim.Report](t, append([]string{"run", "--frames", file}, strings.Fields(c.args)...)...)
		if r.Lanes[0].Frames != c.frames || !strings.Contains(strings.Join(r.Warnings, "\n"), c.warning) {
			t.Errorf("%q: %d frames, warnings %q", c.args, r.Lanes[0].Frames, r.Warnings)
		}
	}
}

func TestInspectHasItsPublicFields(t *testing.T) {
	r := decoded[map[string]any](t, "inspect", twoStreams(t))
	findings, _ := r["findings"].([]any)
	if r["frames"] != 1200.0 || r["meanMs"] != 16.68335 || r["maxMs"] != 16.68335 || r["refreshHz"] != 59.94 || len(findings) != 1 {
		t.Errorf("got %v", r)
	}
	stdin = strings.NewReader("16 17 16")
	defer func() { stdin = os.Stdin }()
	out, _, _ := ticklab("inspect", "--json", "-")
	for _, part := range []string{`"refreshHz": null`, `"findings": []`, `"tooShort": true`} {
		if !strings.Contains(out, part) {
			t.Errorf("no %s in %s", part, out)
		}
	}
}

func TestSamplesAndDisplayTimesReachTheReport(t *testing.T) {
	save := func(text string) string {
		name := filepath.Join(t.TempDir(), "capture.csv")
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return name
	}
	samples := save("fps\n" + strings.Repeat("60\n59\n20\n", 50))
	if r := decoded[map[string]any](t, "inspect", samples); r["sampled"] != true || len(r["findings"].([]any)) > 0 {
		t.Errorf("got %v", r)
	}
	if out, _, _ := ticklab("inspect", samples); !strings.Contains(out, "samples  150") || !strings.Contains(out, "from 20 to 60") {
		t.Errorf("got %s", out)
	}
	if _, errs, status := ticklab("compare", samples); status != 1 || !strings.Contains(errs, "--column") {
		t.Errorf("status %d: %s", status, errs)
	}
	vsync := save("MsBetweenPresents,MsBetweenDisplayChange\n" + strings.Repeat("12.5,16.6834\n16.5,16.6834\n21.0502,16.6834\n", 200))
	if r := decoded[map[string]any](t, "inspect", vsync); r["refreshHz"] != 59.94 || r["sampled"] != false {
		t.Errorf("got %v", r)
	}
}

func TestTheCaptureCommandsExplainThemselves(t *testing.T) {
	file := twoStreams(t)
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"inspect", file}, 0, "draw=interpolate on loop=fixed"},
		{[]string{"inspect", "--rate", "50", file}, 0, "No known fault"},
		{[]string{"inspect", file}, 0, "\nSteps that beat against the display\n"},
		{[]string{"compare", "--rate", "30", file}, 0, "engines keep their own step rates"},
		{[]string{"compare", file}, 0, "MainLoop.js"},
		{[]string{"compare", "--json", file, "loop=fixed"}, 0, `"severalStepFrames": 1,`},
		{[]string{"compare", file, "loop=nonsense"}, 1, "nonsense"},
		{[]string{"inspect", file + ".missing"}, 1, "capture.csv.missing"},
		{[]string{"run", "--frames", file, "--stream", "other"}, 1, "1: game.exe"},
		{[]string{"run", "--frames", file, "--column", "other"}, 1, `"MsBetweenPresents"`},
		{[]string{"run", "--unit", "s", "load=5"}, 2, "need --frames"},
		{[]string{"inspect", "--rate", "0", file}, 2, "1–1000"},
		{[]string{"inspect", "--unit", "frames", file}, 2, "one of s, ms"},
		{[]string{"compare", "--values", "fps", file}, 2, "lengths, timestamps"},
		{[]string{"compare", file, "loop=fixed&rate=5000"}, 1, "outside 1–1000 Hz\n"},
		{[]string{"inspect", "--rate", "50", file}, 0, "50 steps a second do not fit"},
		{[]string{"inspect"}, 2, "one file"},
	} {
		if out, errs, status := ticklab(c.args...); status != c.status || !strings.Contains(out+errs, c.says) {
			t.Errorf("%v: status %d:\n%s%s", c.args, status, out, errs)
		}
	}
}
