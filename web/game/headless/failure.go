package headless

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"

	"ticklab/sim/number"
)

var (
	errBrowserEnded = errors.New("the browser ended in the middle of the check, as when it is killed or the machine runs out of memory")
	errSlow         = errors.New("the game is too slow")
	errCrashed      = errors.New("the browser's tab crashed")
)

func hasEnded(browser context.Context) bool {
	select {
	case <-chromedp.FromContext(browser).Browser.LostConnection:
		return true
	default:
		return false
	}
}

// explain says why a tab has given no reply.
func explain(tab context.Context, err error, when string, patience time.Duration) error {
	waited := number.Short(patience.Seconds(), 1)
	switch {
	case errors.Is(context.Cause(tab), errCrashed):
		return fmt.Errorf("%w %s, as when it is killed or runs out of memory", errCrashed, when)
	case !errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("the game's page went away %s: %w", when, err)
	case answers(tab):
		return fmt.Errorf("%w %s: after %s s it still runs, but has not finished. Its files may be slow to come, or this machine busy", errSlow, when, waited)
	}
	return fmt.Errorf("the game hangs %s: it has not answered for %s s, as with a loop that never ends", when, waited)
}

// answers reports whether a page runs other tasks, which one in an endless loop does not.
func answers(tab context.Context) bool {
	ctx, cancel := context.WithTimeout(tab, 10*time.Second)
	defer cancel()
	_, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("true"))
	return err == nil
}
