package headless

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"ticklab/sim/number"
	"ticklab/sim/webgame"
	"ticklab/web/internal/inject"
)

// An order starts small and doubles while it is answered quickly. So a light game needs few
// round trips, and a heavy one is not taken for one that hangs.
const (
	fewFrames   = 4
	manyFrames  = 32
	quickAnswer = 200 * time.Millisecond
)

func (p Play) playLane(browser context.Context, lane *webgame.Lane, played func(frames int)) error {
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	defer closeTab()
	if err := p.open(tab, lane.Setup); err != nil {
		return fmt.Errorf("could not open the game: %w", err)
	}
	if _, err := p.send(tab, webgame.Order{}); err != nil {
		return p.explain(err, "while it loads")
	}
	for size := fewFrames; !lane.Reached(p.Length); {
		from, start := lane.At(), time.Now()
		order := lane.Order(p.Length, size)
		order.Report = true
		reply, err := p.send(tab, order)
		if err != nil {
			return p.explain(err, fmt.Sprintf("in lane %s, between %s s and %s s",
				lane.Name, number.Short(from.Seconds(), 2), number.Short(lane.At().Seconds(), 2)))
		}
		lane.Take(reply)
		played(len(order.Frames))
		if time.Since(start) < quickAnswer {
			size = min(2*size, manyFrames)
		} else {
			size = max(size/2, fewFrames)
		}
	}
	return nil
}

// open starts to load the game, with our script ahead of its own.
func (p Play) open(tab context.Context, setup webgame.Setup) error {
	encoded, err := json.Marshal(setup)
	if err != nil {
		return err
	}
	if err := chromedp.Do(tab, chromedp.EmulateViewport(webgame.Width, webgame.Height)); err != nil {
		return err
	}
	// A page's policy may forbid eval, which watches need.
	if _, err := chromedp.Call(tab, page.SetBypassCSP, page.SetBypassCSPParams{Enabled: true}); err != nil {
		return err
	}
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: inject.Headless(encoded)}
	if _, err := chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, script); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(tab, p.Patience)
	defer cancel()
	// chromedp.Navigate would wait for the last image, however long its server takes.
	went, err := chromedp.Call(ctx, page.Navigate, page.NavigateParams{URL: p.Address})
	if err == nil && went.ErrorText != "" {
		return errors.New(went.ErrorText)
	}
	return err
}

func (p Play) send(tab context.Context, order webgame.Order) (reply webgame.Reply, err error) {
	encoded, err := json.Marshal(order)
	if err != nil {
		return reply, err
	}
	ctx, cancel := context.WithTimeout(tab, p.Patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string]("ticklabLane("+string(encoded)+")", chromedp.EvalAwaitPromise))
	if err != nil {
		return reply, err
	}
	return reply, json.Unmarshal([]byte(text), &reply)
}

func (p Play) explain(err error, when string) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the game hangs %s: it has not answered for %s s, as with a loop that never ends",
			when, number.Short(p.Patience.Seconds(), 1))
	}
	return fmt.Errorf("the game's page went away %s, as when it reloads or runs out of memory: %w", when, err)
}
