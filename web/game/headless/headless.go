// Package headless plays the lanes of a check in Chrome or Chromium, as fast as the game can compute.
package headless

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"ticklab/sim/check/game"
	"ticklab/web/game/serve"
)

// Play is a game to play, and for how long.
type Play struct {
	Game string // an HTML file, a folder with an index.html, or an address
	Root string // the folder to serve, if it is not the page's own
	// Patience is how long the game may take over its start or over a few frames, in real time.
	Patience time.Duration
	// Progress is told how much is done, from 0 to 1, by one goroutine at a time.
	Progress func(done float64)
	// Checked, if set, is called after a check that worked, before the browser ends.
	Checked func(Camera, game.Outcome)

	address string // of the game's page
}

// ErrNoBrowser says how to get one.
var ErrNoBrowser = errors.New(`it needs Chrome or Chromium, and found neither.
Install one ("apt-get install chromium", "brew install --cask google-chrome", or from https://www.google.com/chrome/),
or name yours: CHROME=/path/to/chrome ticklab check …`)

// Run serves the game, or fronts its development server, and checks it.
func (p Play) Run(ctx context.Context, plan game.Plan) (outcome game.Outcome, err error) {
	source, err := serve.OpenGame(ctx, p.Game, p.Root)
	if err != nil {
		return outcome, err
	}
	defer source.Close()
	// A published game may load its files by their full addresses, which another origin could not read.
	if source.Server != nil && source.Server.Scheme == "https" {
		p.address = source.Server.String() + source.Page
		return p.inBrowser(ctx, plan)
	}
	listener, err := serve.Listen("0")
	if err != nil {
		return outcome, err
	}
	server := serve.NewServer(serve.Private(withKeptScripts(source.Handler("")), ""))
	defer server.Close()
	go server.Serve(listener) //nolint:errcheck // it ends when it is closed, and the browser reports any other end
	p.address = "http://" + listener.Addr().String() + source.Page
	go askForScripts(ctx, p.address)
	outcome, err = p.inBrowser(ctx, plan)
	switch advice := source.Advice(); {
	case advice != "" && err != nil:
		err = fmt.Errorf("%w\n%s", err, advice)
	case advice != "":
		outcome.Remarks = append(outcome.Remarks, advice)
	}
	return outcome, err
}

// inBrowser starts a browser, checks the game, and ends the browser, whatever happens.
func (p Play) inBrowser(ctx context.Context, plan game.Plan) (outcome game.Outcome, err error) {
	options, err := browserOptions()
	if err != nil {
		return outcome, err
	}
	// A browser that is killed leaves folders of its own behind, so it gets a place for them.
	scratch, err := os.MkdirTemp("", "tl") // short, since a socket's path goes through it
	if err != nil {
		return outcome, err
	}
	defer os.RemoveAll(scratch)
	options = append(options, chromedp.Env("TMPDIR="+scratch))
	allocator, stop := chromedp.NewExecAllocator(ctx, options...)
	defer stop()
	browser, stop := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {}))
	defer stop()
	// Unlike any action, this starts the browser without a tab, which nothing would use.
	switch _, err := chromedp.CallBrowser(browser, target.GetTargets, target.GetTargetsParams{}); {
	case ctx.Err() != nil:
		return outcome, context.Cause(ctx)
	case errors.Is(err, exec.ErrNotFound):
		return outcome, ErrNoBrowser
	case err != nil:
		return outcome, fmt.Errorf("the browser did not start: %w", err)
	}
	tabs := newTabs(browser, p)
	defer tabs.close()
	outcome, err = game.Check(browser, tabs.playLane, plan, p.Progress)
	if err == nil && p.Checked != nil {
		p.Checked(Camera{p, browser, tabs.free, plan}, outcome)
	}
	if ctx.Err() == nil && hasEnded(browser) {
		return outcome, errBrowserEnded
	}
	return outcome, cmp.Or(context.Cause(ctx), err)
}

func browserOptions() ([]chromedp.ExecAllocatorOption, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.Flag("enable-unsafe-swiftshader", true),     // WebGL on a machine with no GPU
		chromedp.Flag("disable-accelerated-2d-canvas", true), // a GPU's pixels can differ from run to run
		chromedp.Flag("autoplay-policy", "no-user-gesture-required"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-startup-window", true),
		// Every play compiles the game afresh, and most are over before V8's slower optimisations have paid for themselves.
		chromedp.Flag("js-flags", "--invocation-count-for-turbofan=300000 --no-maglev-inlining "+
			"--wasm-tiering-budget=1000000000 --min-semi-space-size=16"),
		chromedp.Flag("blink-settings", "v8CacheOptions=1"),                  // no code cache: a tab keeps what it has compiled
		chromedp.Flag("disable-angle-features", "warmUpPipelineCacheAtLink"), // most shaders never draw
		chromedp.Flag("audio-buffer-size", "8192"),                           // nobody listens
		chromedp.Flag("disable-site-isolation-trials", true),                 // so that our script reaches the frames of other sites too
		// Each of these starts processes that no lane needs, keeps an old page alive or rebuilds a tab at each load.
		chromedp.Flag("disable-features", "Translate,BackForwardCache,SpareRendererForSitePerProcess,OptimizationHints,"+
			"AudioServiceOutOfProcess,RenderDocument,"+
			"PreloadTopChromeWebUI,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton"),
	})
	if name := os.Getenv("CHROME"); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return nil, fmt.Errorf("CHROME is %q, which is no program: %w", name, ErrNoBrowser)
		}
		options = append(options, chromedp.ExecPath(path))
	}
	return options, nil
}
