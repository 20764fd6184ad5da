// Package headless plays the lanes of a trial in Chrome or Chromium, as fast as the game can compute.
package headless

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/chromedp/chromedp"

	"ticklab/sim/webgame"
)

// Play is a game to play, and for how long.
type Play struct {
	Address string
	Length  time.Duration // of wall time
	// Patience is how long the game may take over its start or over a few frames, in real time.
	Patience time.Duration
	// Progress is told how much is done, from 0 to 1, by one goroutine at a time.
	Progress func(done float64)
}

// ErrNoBrowser says how to get one.
var ErrNoBrowser = errors.New(`it needs Chrome or Chromium, and found neither.
Install one ("apt-get install chromium", "brew install --cask google-chrome", or from https://www.google.com/chrome/),
or name yours: CHROME=/path/to/chrome ticklab check …`)

// Run starts a browser, plays the whole trial, and ends the browser, whatever happens.
func (p Play) Run(ctx context.Context, trial *webgame.Trial) error {
	options, err := browserOptions()
	if err != nil {
		return err
	}
	allocator, stop := chromedp.NewExecAllocator(ctx, options...)
	defer stop()
	browser, stop := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {}))
	defer stop()
	switch err := chromedp.Do(browser); {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, exec.ErrNotFound):
		return ErrNoBrowser
	case err != nil:
		return fmt.Errorf("the browser did not start: %w", err)
	}
	played := p.counter(trial)
	for lanes := range trial.Stages {
		if err := p.playTogether(browser, lanes, played); ctx.Err() != nil {
			return context.Cause(ctx)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// counter returns a function to call with the number of frames that a lane has just played.
func (p Play) counter(trial *webgame.Trial) func(frames int) {
	var turn sync.Mutex
	var done, all float64
	for _, lane := range trial.WithTwin() {
		all += lane.Rate() * p.Length.Seconds()
	}
	return func(frames int) {
		turn.Lock()
		defer turn.Unlock()
		done += float64(frames)
		p.Progress(min(done/all, 0.99)) // a last stage may add frames
	}
}

func browserOptions() ([]chromedp.ExecAllocatorOption, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.Flag("enable-unsafe-swiftshader", true),     // WebGL on a machine with no GPU
		chromedp.Flag("disable-accelerated-2d-canvas", true), // a GPU's pixels can differ from run to run
		chromedp.Flag("autoplay-policy", "no-user-gesture-required"),
		chromedp.Flag("disable-component-update", true),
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

// playTogether plays each lane in a tab of its own. The first failure stops the others.
func (p Play) playTogether(browser context.Context, lanes []*webgame.Lane, played func(frames int)) error {
	ctx, fail := context.WithCancelCause(browser)
	defer fail(nil)
	turns := make(chan struct{}, max(runtime.NumCPU(), 2))
	var all sync.WaitGroup
	// The longest goes first, so that the others fit in beside it.
	for _, lane := range slices.SortedStableFunc(slices.Values(lanes), func(a, b *webgame.Lane) int { return int(b.Rate() - a.Rate()) }) {
		turns <- struct{}{}
		all.Go(func() {
			defer func() { <-turns }()
			if err := p.playLane(ctx, lane, played); err != nil {
				fail(err)
			}
		})
	}
	all.Wait()
	return context.Cause(ctx)
}
