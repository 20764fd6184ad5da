package games

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// One game needs all the flags that bring a game to its play, and reloads in the middle of it.
func TestAGameIsBroughtToItsPlayAndThroughAReload(t *testing.T) {
	root := folder(t, `<script src="../speed.js"></script><input autofocus>`, `
		new SharedArrayBuffer(8);
		var lives = localStorage.lives = Number(localStorage.lives) - 1, letters = 0, opened = performance.now();
		oninput = e => letters = e.target.value === "Ada" ? 3 : 0;
		if (lives === 2) setTimeout(() => { navigator.sendBeacon("/scores"); location.reload() }, 400);`, "x = speed * now;")
	game := filepath.Join(root, "game")
	must(t, os.Mkdir(game, 0o755))
	must(t, os.Rename(filepath.Join(root, "index.html"), filepath.Join(game, "index.html")))
	must(t, os.WriteFile(filepath.Join(root, "speed.js"), []byte("const speed = 0.1;"), 0o644))
	setup := filepath.Join(root, "setup.js")
	must(t, os.WriteFile(setup, []byte("\uFEFFlocalStorage.lives = 3;"), 0o644))

	args := []string{"check", "--seconds", "1", "--setup", setup, "--type", "Ada@0.5", "--watch", "lives", "--watch", "letters", "--watch", "x", game, twoLanes}
	out, errs, status := ticklab(t, append(args, "--root", root)...)
	for _, want := range []string{"verdict: same", "lives 1 1 yes", "letters 3 3 yes", "x 60 60 yes", "a beacon to /scores"} {
		if status != 0 || !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Fatalf("status %d, and no %q in:\n%s%s", status, want, out, errs)
		}
	}
	if _, errs, status := ticklab(t, args...); status != 1 || !strings.Contains(errs, "add --root") {
		t.Errorf("without --root, status %d: %s", status, errs)
	}
}

func TestACheckThatIsCutShortSaysWhyAndLeavesNothing(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it reads /proc")
	}
	_, _, _ = ticklab(t, "check", "--seconds", "0.1", "--idle", folder(t, "", "", "throw 1;")) // which skips if there is no browser
	playing := make(chan bool, 1)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, _ *http.Request) { playing <- true }))
	defer server.Close()
	game := folder(t, "", "", `if (++x === 5) fetch("`+server.URL+`", {mode: "no-cors"});`)
	for _, c := range []struct {
		name, victim, want string // victim is a word among the arguments of the browser's processes to kill
	}{
		{"by SIGHUP", "", "hangup"},
		{"by the browser's death", "--user-data-dir", "the browser ended"},
		{"by the tab's death", "--type=renderer", "tab crashed"},
	} {
		t.Run(c.name, func(t *testing.T) {
			scratch, err := os.MkdirTemp("", "t") // short, since the browser puts a socket there
			must(t, err)
			defer os.RemoveAll(scratch)
			var errs strings.Builder
			command := exec.Command(filepath.Join(built, "ticklab"), "check", "--seconds", "600", game)
			command.Env, command.Stderr = append(os.Environ(), "TMPDIR="+scratch), &errs
			must(t, command.Start())
			select {
			case <-playing:
			case <-time.After(patience):
				_ = command.Process.Kill()
				t.Fatal("the game did not start")
			}
			if c.victim == "" {
				must(t, command.Process.Signal(syscall.SIGHUP))
			} else {
				for _, process := range ownProcesses(scratch, c.victim) {
					_ = process.Kill()
				}
			}
			_ = command.Wait()
			if left, _ := os.ReadDir(scratch); len(left) > 0 || command.ProcessState.ExitCode() != 1 || !strings.Contains(errs.String(), c.want) {
				t.Errorf("%v, leaving %v: %s", command.ProcessState, left, &errs)
			}
		})
	}
}

// ownProcesses returns the processes that have both a folder of the test's own and a word in their arguments.
func ownProcesses(scratch, word string) (found []*os.Process) {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		arguments, _ := os.ReadFile(file)
		id, _ := strconv.Atoi(filepath.Base(filepath.Dir(file)))
		if strings.Contains(string(arguments), scratch+"/") && strings.Contains(string(arguments), word) {
			process, _ := os.FindProcess(id) // which always succeeds on Linux
			found = append(found, process)
		}
	}
	return found
}

func TestASlowLoadIsNotTakenForAHang(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer server.Close()
	_, err := play{game: folder(t, `<script src="`+server.URL+`/engine.js"></script>`, "", ""), seconds: 1}.try(t, 7*time.Second)
	if err == nil || !strings.Contains(err.Error(), "too slow while it loads") {
		t.Errorf("got %v", err)
	}
}
