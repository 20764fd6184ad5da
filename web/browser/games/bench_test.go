package games

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"ticklab/web/browser/internal/bench"
)

// These benchmarks time whole commands, with the browser's start. Each runs once, and adds rows to the table of
// targets. docs/performance.md has the method and the results.

// The exit statuses of a check.
const (
	same    = 0
	differs = 3
	// An older check may not find the same.
	anyStatus = -1
)

var buildBase = sync.OnceValue(func() error {
	source := filepath.Join(built, "source")
	return cmp.Or(os.Mkdir(source, 0o755), bench.InBase(source, "go", "build", "-o", filepath.Join(built, "base"), "./sim/cmd/ticklab"))
})

// checking returns the command that checks a game. program is "ticklab", or "base" for that of the base commit.
func checking(b *testing.B, program, game string, seconds int) *exec.Cmd {
	if out, err := build(); err != nil {
		b.Fatalf("%v:\n%s", err, out)
	}
	if program == "base" {
		must(b, buildBase())
	}
	return exec.Command(filepath.Join(built, program), "check", "--seconds", fmt.Sprint(seconds), "--timeout", "600", game)
}

// timed returns the seconds that a command takes. It must end with a status, and print a text.
func timed(b *testing.B, command *exec.Cmd, status int, text string) float64 {
	start := time.Now()
	out, err := command.CombinedOutput()
	if status != anyStatus && command.ProcessState.ExitCode() != status || !strings.Contains(string(out), text) {
		b.Fatalf("%v: want status %d and %q, got %v:\n%s", command.Args, status, text, err, out)
	}
	return time.Since(start).Seconds()
}

// judgeCheck adds the rows for a check of 10 s: against the base commit's, and in seconds.
func judgeCheck(b *testing.B, game string, ours, base []float64, mostRatio, mostSeconds float64) {
	took, baseTook := bench.Median(ours), bench.Median(base)
	what := "Checking 10 s of " + game
	bench.Judge(what, took, mostSeconds, " s", fmt.Sprintf("of %.1f", ours))
	bench.Judge(what+", against "+*bench.Base, took/baseTook, mostRatio, "×", fmt.Sprintf("%.1f s there", baseTook))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took, "s/check")
}

func BenchmarkCheckingTheSampleGame(b *testing.B) {
	browser, err := exec.LookPath(cmp.Or(os.Getenv("CHROME"), "chromium"))
	if err != nil {
		b.Fatalf("name the browser for Playwright with CHROME: %v", err)
	}
	var ours, base, playwright []float64
	for range 3 {
		ours = append(ours, timed(b, checking(b, "ticklab", sample, 10), differs, "game.distance += 180 * dt"))
		base = append(base, timed(b, checking(b, "base", sample, 10), differs, "distance"))
		script := exec.Command("node", "testdata/bench/playwright.mjs", browser, sample)
		playwright = append(playwright, timed(b, script, 0, "900 1800 4320"))
	}
	judgeCheck(b, "the sample game", ours, base, 1, 5)
	scripted := bench.Median(playwright)
	bench.Record("The same, against three plays under Playwright's clock", bench.Median(ours)/scripted, "×", fmt.Sprintf("%.1f s there", scripted))
}

func BenchmarkCheckingAWebGLGame(b *testing.B) {
	for _, c := range []struct {
		engine string
		build  string // a script that completes the game's folder, $1
		status int
		text   string
	}{
		{"Phaser", `cp ../../../../../node_modules/phaser/dist/phaser.min.js "$1"`, differs, "player.x += 180 * dt"},
		{"Ebitengine", `GOOS=js GOARCH=wasm go build -o "$1/game.wasm"; cp "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$1"`, same, "verdict: same"},
	} {
		b.Run(c.engine, func(b *testing.B) {
			game := b.TempDir()
			builder := exec.Command("sh", "-ec", `cp index.html "$1"; `+c.build, "sh", game)
			builder.Dir = filepath.Join("testdata", "bench", strings.ToLower(c.engine))
			timed(b, builder, 0, "")
			var ours, base []float64
			for turn := range 3 {
				ours = append(ours, timed(b, checking(b, "ticklab", game, 10), c.status, c.text))
				if turn == 0 { // it can take a minute
					base = append(base, timed(b, checking(b, "base", game, 10), anyStatus, "verdict: "))
				}
			}
			judgeCheck(b, "a game on "+c.engine, ours, base, 0.3, 10)
		})
	}
}

func BenchmarkCheckingALongPlay(b *testing.B) {
	if _, err := os.Stat("/proc/self/smaps_rollup"); err != nil {
		b.Skip("only Linux tells the memory of a process")
	}
	measure := func(seconds int) (took, megabytes float64) {
		command, peak := checking(b, "ticklab", sample, seconds), watchMemory()
		took = timed(b, command, differs, "game.distance += 180 * dt")
		return took, peak()
	}
	short, small := measure(10)
	long, large := measure(100)
	bench.Judge("Checking 100 s against 10 s: time", long/short, 10, "×", fmt.Sprintf("%.1f s and %.1f s", long, short))
	bench.Judge("Checking 100 s against 10 s: memory", large/small, 2, "×", fmt.Sprintf("%.0f MB and %.0f MB", large, small))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(large, "MB")
}

// watchMemory follows the memory of all that this process has started. Its result ends that, and returns the peak in MB.
func watchMemory() func() float64 {
	stop, result := make(chan struct{}), make(chan float64)
	go func() {
		for peak, last := 0.0, 0.0; ; {
			select {
			case <-time.After(500 * time.Millisecond): // a look takes tens of ms
				// The last look is left out: as processes end, it can count their shared pages twice.
				peak, last = max(peak, last), megabytesBelow(fmt.Sprint(os.Getpid()))
			case <-stop:
				result <- peak
				return
			}
		}
	}()
	return func() float64 {
		close(stop)
		return <-result
	}
}

// megabytesBelow adds up the proportional set sizes of a process's descendants. One that has ended meanwhile counts for nothing.
func megabytesBelow(pid string) (sum float64) {
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			summary, _ := os.ReadFile("/proc/" + child + "/smaps_rollup")
			_, rest, _ := strings.Cut(string(summary), "\nPss:")
			var kilobytes float64
			_, _ = fmt.Sscan(rest, &kilobytes)
			sum += kilobytes*1024/1e6 + megabytesBelow(child)
		}
	}
	return sum
}
