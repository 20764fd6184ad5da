package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/script"
)

const (
	lockedLoop   = "(function frame() { update(1 / 60); requestAnimationFrame(frame); })();\n"
	keyedScene   = "let n = 0;\nfunction update(dt) { if (keys.left) n++; }\n"
	perStepScene = "let x = 0;\nfunction update(dt) { watch('=x', ++x); watch('seconds', performance.now() / 1000); }\n"
)

func codeFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAReportsLinkRepeatsARunOfCode(t *testing.T) {
	out, errs, _ := ticklab("run", "--json", "--seconds=1", "--scene-code", codeFile(t, "s.js", perStepScene),
		"--loop-code", "b="+codeFile(t, "l.js", script.StarterLoop), "a.loop=variable&hz=30")
	var report sim.Report
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		t.Fatal(err, errs)
	}
	if report.Lanes[0].Scene["=x"] != 30 || report.Lanes[1].Loop != "code" || report.Lanes[1].Scene["=x"] < 59 {
		t.Errorf("got %s", out)
	}
	if again, _, _ := ticklab("run", "--json", "--seconds=1", report.Link); again != out {
		t.Errorf("the link gives %s", again)
	}
}

func TestCodeIsReadHoweverItWasSaved(t *testing.T) {
	windows := "\ufeff" + strings.ReplaceAll(perStepScene, "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want, _, _ := ticklab("run", "--seconds=1", "--scene-code", codeFile(t, "s.js", perStepScene))
	for _, text := range []string{windows, string(wide)} {
		if got, errs, _ := ticklab("run", "--seconds=1", "--scene-code", codeFile(t, "s.js", text)); got != want || want == "" {
			t.Errorf("got %s%s\nwant %s", got, errs, want)
		}
	}
}

func TestCheckingASceneAsJSON(t *testing.T) {
	out, errs, status := ticklab("check", "--json", "--seconds=2", "--scene-code", codeFile(t, "s.js", perStepScene))
	var r check.Result
	if err := json.Unmarshal([]byte(out), &r); err != nil || status != 3 {
		t.Fatal(err, errs, status)
	}
	x, seconds := r.Watches[0], r.Watches[1]
	if r.Verdict != check.Differs || x.Cause != check.PerFrame || x.Values["a"] != 60 || x.Values["c"] != 288 || !seconds.Agrees || len(r.Findings) != 1 {
		t.Errorf("got %s", out)
	}
}

func TestWhatSelfPlayPressedCanBePlayedAgain(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	args := []string{"check", "--json", "--seconds=2", "--watch", "n", "--scene-code", codeFile(t, "s.js", keyedScene)}
	var first, again check.Result
	out, errs, _ := ticklab(args...)
	if err := json.Unmarshal([]byte(out), &first); err != nil || !first.Has(check.PerFrame) {
		t.Fatal(err, out, errs)
	}
	out, errs, _ = ticklab(append(args, "--input", first.Played.File)...)
	if err := json.Unmarshal([]byte(out), &again); err != nil || again.Played.Input != check.GivenInput || !reflect.DeepEqual(first.Watches, again.Watches) {
		t.Errorf("got %s%s, want %+v", out, errs, first.Watches)
	}
}

func TestMessagesAboutCode(t *testing.T) {
	sound, locked, scene := codeFile(t, "sound.js", script.StarterLoop), codeFile(t, "locked.js", lockedLoop), codeFile(t, "s.js", perStepScene)
	still := codeFile(t, "still.js", keyedScene)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	broken := codeFile(t, "broken.js", "\nlet = = 1")
	for _, c := range []struct {
		args           []string
		stdout, stderr string
		status         int
	}{
		{[]string{"check", "--loop-code", sound}, "verdict: same", "", 0},
		{[]string{"check", "--loop-code", locked}, "240% at 144 Hz", "", 3},
		{[]string{"check", "--loop-code", locked, broken}, "error (line 2)", "", 3},
		{[]string{"check", "--loop-code", "absent.js", locked}, "frame-locked", "absent.js", 1},
		{[]string{"check", "--loop-code", sound, "hz=30"}, "", "takes no link", 2},
		{[]string{"check", "--seconds=2", "--scene-code", scene, "loop=fixed"}, "verdict: same", "", 0},
		{[]string{"check", "--scene-code", sound}, "no function update", "", 3},
		{[]string{"check", "--seconds=1", "--scene-code", scene, "seed=2"}, "per-frame", "", 3},
		{[]string{"check", "--seconds=1", "--scene-code", still, still}, "unknown", "", 4},
		{[]string{"check", "--seconds=1", "--scene-code", still, "--watch", "n", "--press", "left@0.5:0.5"}, "n is 15 at 30 fps", "", 3},
		{[]string{"check", "--seconds=1", "--scene-code", still, "--press", "left@3"}, "", "after the end", 2},
		{[]string{"check", "--loop-code", sound, "--watch", "x"}, "", "--watch does not apply to a loop", 2},
		{[]string{"check", "--scene-code", scene, "--unit", "ms"}, "", "--frames, which is not given", 2},
		{[]string{"run", "--loop-code", broken}, "code", "warning: a: stopped at line 2", 0},
		{[]string{"run", "--loop-code", sound, "loop=fixed"}, "", "does not have loop=code", 2},
		{[]string{"run", "--loop-code", codeFile(t, "e.js", " \n")}, "", "is empty", 1},
		{[]string{"run", "--loop-code", codeFile(t, "h.js", "<!doctype html>")}, "", "is HTML", 1},
		{[]string{"run", "--loop-code", codeFile(t, "l.js", strings.Repeat("x", 50001))}, "", "may have 50000", 1},
		{[]string{"sweep", "--seconds=1", "--vary", "hz=30,60", "--scene-code", scene}, "watch_=x", "", 0},
		{[]string{"render", "--scene-code", scene, "-o", filepath.Join(t.TempDir(), "a.svg"), "at=1"}, "", "", 0},
	} {
		stdout, stderr, status := ticklab(c.args...)
		if status != c.status || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) {
			t.Errorf("ticklab %s: status %d\nstdout: %s\nstderr: %s", c.args, status, stdout, stderr)
		}
	}
}
