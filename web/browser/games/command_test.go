package games

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/web/browser/internal/bench"
	"ticklab/web/game/headless"
)

const sample = "../../static/sample-game.html"

var (
	built string // a folder that lasts as long as the tests
	build = sync.OnceValues(func() ([]byte, error) {
		return exec.Command("go", "build", "-o", built, "ticklab/sim/cmd/ticklab").CombinedOutput()
	})
)

func TestMain(m *testing.M) {
	var err error
	if built, err = os.MkdirTemp("", "ticklab"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(built)
	m.Run()
	bench.PrintTargets()
}

// ticklab runs the command as "go install" builds it.
func ticklab(t testing.TB, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	if out, err := build(); err != nil {
		t.Fatalf("%v:\n%s", err, out)
	}
	var out, errs strings.Builder
	command := exec.Command(filepath.Join(built, "ticklab"), args...)
	command.Stdout, command.Stderr = &out, &errs
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	if strings.Contains(errs.String(), headless.ErrNoBrowser.Error()) {
		skipOutsideCI(t, headless.ErrNoBrowser)
	}
	return out.String(), errs.String(), command.ProcessState.ExitCode()
}

func TestTheSampleGamesFaultsAreFound(t *testing.T) {
	out, errs, status := ticklab(t, "check", "--json", "--idle", "--seconds", "4", "--watch", "game.shipY", sample)
	var result check.Result
	if err := json.Unmarshal([]byte(out), &result); err != nil || status != 3 {
		t.Fatalf("status %d, %v:\n%s%s", status, err, out, errs)
	}
	eased := func(frames float64) float64 { return 150 + 80*math.Pow(0.96, frames) }
	for i, want := range []struct {
		name, cause string
		a, b, c     float64
	}{
		{"game.shipY", "by-frame-count", eased(120), eased(240), eased(576)},
		{"distance", "per-frame", 360, 720, 1728},
		{"shots", "lost-remainder", 30, 35, 39}, // every 4, 7 and 15 frames
		{"fuel", "", 98 + 0.5/30, 98 + 0.5/60, 98 + 0.5/144},
	} {
		w := result.Watches[i]
		off := math.Abs(w.Values["a"]-want.a) + math.Abs(w.Values["b"]-want.b) + math.Abs(w.Values["c"]-want.c)
		if w.Name != want.name || w.Cause != want.cause || w.Agrees != (want.cause == "") || off > 1e-6 {
			t.Errorf("got %+v, want %+v", w, want)
		}
	}
	fixes := map[string]string{}
	for _, f := range result.Findings {
		fixes[f.Kind] = strings.TrimSpace(f.Fix)
	}
	want := map[string]string{
		"per-frame":      "game.distance += 180 * dt;",
		"by-frame-count": "game.shipY += (game.aimY - game.shipY) * (1 - 0.96 ** (60 * dt));",
		"lost-remainder": "reload += 0.104;",
	}
	if len(result.Findings) != len(want) || !maps.Equal(fixes, want) {
		t.Errorf("got %s", out)
	}
}

func TestWithNoWatchTheGlobalsAreSearched(t *testing.T) {
	out, errs, status := ticklab(t, "check", "--json", "--seconds", "2", folder(t, "", "var world = {hero: {run: 0}};", "x++; world.hero.run += 2;"))
	var result check.Result
	if err := json.Unmarshal([]byte(out), &result); err != nil || status != 3 || !result.Has(check.PerFrame) {
		t.Fatalf("status %d, %v:\n%s%s", status, err, out, errs)
	}
	found := fmt.Sprint(result.Found)
	for _, want := range []string{"world.hero.run map[a:120 b:240 c:576] false per-frame", "x map[a:60 b:120 c:288] false per-frame"} {
		if !strings.Contains(found, want) {
			t.Errorf("no %q in %s", want, found)
		}
	}
}

func TestSavedInputIsRepeated(t *testing.T) {
	keys, err := game.ParsePress("KeyD@0.5:1")
	must(t, err)
	file := filepath.Join(t.TempDir(), "input.json")
	must(t, os.WriteFile(file, game.Recording{Seconds: 2, Inputs: keys}.File(), 0o644))
	game := folder(t, "", "let since = 0; onkeydown = e => since = e.timeStamp; onkeyup = e => x = (e.timeStamp - since) / 10;", "")
	out, errs, status := ticklab(t, "check", "--input", file, "--watch", "x", game, twoLanes)
	if status != 0 || !strings.Contains(out, "verdict: same") || !strings.Contains(out, "100  100  yes") {
		t.Errorf("status %d:\n%s%s", status, out, errs)
	}
}

func TestAWatchThatThrowsFailsTheCommand(t *testing.T) {
	out, errs, status := ticklab(t, "check", "--seconds", "0.2", "--watch", "hero.x", folder(t, "", "", "x++;"), twoLanes)
	if status != 1 || out != "" || !strings.Contains(errs, "the watch hero.x has no value: ReferenceError: hero is not defined") {
		t.Errorf("status %d:\n%s%s", status, out, errs)
	}
}

func TestTheDeadlineLeavesNoBrowserBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it reads /proc")
	}
	game := folder(t, "", "", "while (true);")
	_, _ = build()
	scratch, err := os.MkdirTemp("", "t") // short, since the browser puts a socket there
	must(t, err)
	defer os.RemoveAll(scratch)
	t.Setenv("TMPDIR", scratch) // so the browser's processes have it in their arguments
	_, errs, status := ticklab(t, "check", "--timeout", "6", game)
	if status != 1 || !strings.Contains(errs, "not done after 6 s") {
		t.Errorf("status %d: %s", status, errs)
	}
	for deadline := time.Now().Add(patience / 4); len(processesNaming(scratch)) > 0; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still running: %v", processesNaming(scratch))
		}
	}
	if left, _ := filepath.Glob(scratch + "/*"); len(left) > 0 {
		t.Errorf("its profile is still there: %v", left)
	}
}

func processesNaming(text string) (found []string) {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if arguments, _ := os.ReadFile(file); strings.Contains(string(arguments), text) {
			found = append(found, fmt.Sprintf("%s: %.80q", file, arguments))
		}
	}
	return found
}
