package browser

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"

	"ticklab/web/browser/internal/bench"
	"ticklab/web/game/serve"
	"ticklab/web/internal/site"
)

var (
	chrome context.Context // nil if there is no browser
	files  site.Files
	origin string // where the site is served, as "make run" would
)

const noChrome = `
************************************************************************
SKIPPED ALL BROWSER TESTS: no Chrome or Chromium was found.
Install one (on Debian: apt-get install chromium), or name yours with
    CHROME=/path/to/chrome make test
************************************************************************`

func findChrome() (string, error) {
	if path := os.Getenv("CHROME"); path != "" {
		return exec.LookPath(path)
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Chrome or Chromium on PATH; install one or set CHROME")
}

func TestMain(m *testing.M) {
	if err := runTests(m); err != nil {
		fmt.Println("browser tests:", err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) error {
	path, err := findChrome()
	if err != nil {
		if os.Getenv("CI") == "true" || os.Getenv("CHROME") != "" {
			return err
		}
		m.Run()
		fmt.Println(noChrome)
		return nil
	}
	flag.Parse()
	build := site.Draft
	if flag.Lookup("test.bench").Value.String() != "" {
		build = site.Build // benchmarks measure what readers get
	}
	files, err = build("../..", "")
	if err != nil {
		return err
	}
	server := httptest.NewServer(serve.Handler(files))
	defer server.Close()
	origin = server.URL

	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun}
	for _, flag := range []string{"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync", "disable-dev-shm-usage"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root without it
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	chrome, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(chrome); err != nil {
		return err
	}
	m.Run()
	bench.PrintTargets()
	return nil
}
