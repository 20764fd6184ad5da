package headless

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ticklab/sim/check/game"
	"ticklab/sim/number"
	"ticklab/web/game/inject"
)

// An order starts small and doubles while it is answered quickly. So a light game needs few
// round trips, and a heavy one is not taken for one that hangs.
const (
	fewFrames   = 8
	manyFrames  = 64
	quickAnswer = 200 * time.Millisecond
)

// loadTries is how many times its [Play.Patience] a game may take to load.
const loadTries = 3

// tab is a tab of the browser, which is opened when it is first wanted.
type tab struct {
	browser context.Context
	name    string // keeps its game's storage from that of the other tabs

	ctx     context.Context // nil while it is closed
	cancel  context.CancelFunc
	crashed context.Context       // ends if its process does
	script  page.ScriptIdentifier // the setup of the last lane
	ahead   *game.Setup           // that of a page which has been loaded, and not played yet
}

func (t *tab) close() {
	if t.ctx != nil {
		t.cancel()
		t.ctx, t.script, t.ahead = nil, "", nil
	}
}

func (t *tab) open() error {
	// A tab that has crashed answers nothing, just like one that hangs.
	crashed, crash := context.WithCancel(context.Background())
	t.crashed = crashed
	t.ctx, t.cancel = chromedp.NewContext(t.browser, chromedp.WithNewBrowserContext(), chromedp.WithRuntimeDisabled(), chromedp.WithListener(func(event any) {
		if _, is := event.(*inspector.EventTargetCrashed); is {
			crash()
		}
	}))
	if err := chromedp.Do(t.ctx, chromedp.EmulateViewport(game.Width, game.Height)); err != nil {
		return err
	}
	// Even a headless window paints its tab and address bar at every load, unless it fills the screen.
	if window, err := chromedp.Call(t.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}); err == nil {
		full := browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: browser.WindowStateFullscreen}}
		_, _ = chromedp.Call(t.ctx, browser.SetWindowBounds, full) // a browser that refuses is only slower
	}
	// chromedp asks to be told of every request, node and style, which slows a game down.
	for _, domain := range []string{"Network", "CSS", "DOM", "Log"} {
		if err := chromedp.FromContext(t.ctx).Target.Call(t.ctx, domain+".disable", struct{}{}, nil); err != nil {
			return err
		}
	}
	// A page's policy may forbid eval, which watches need.
	if _, err := chromedp.Call(t.ctx, page.SetBypassCSP, page.SetBypassCSPParams{Enabled: true}); err != nil {
		return err
	}
	_, err := chromedp.Call(t.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: inject.Headless()})
	return err
}

// use opens the tab if need be, and returns a context for it that also ends with ctx, or if the tab crashes.
func (t *tab) use(ctx context.Context) (tab context.Context, done func(), err error) {
	if ctx.Err() != nil {
		return nil, nil, context.Cause(ctx)
	}
	if t.ctx == nil {
		if err := t.open(); err != nil {
			return nil, nil, fmt.Errorf("could not open a tab: %w", err)
		}
	}
	tab, cancel := context.WithCancelCause(t.ctx)
	forgetEnd := context.AfterFunc(ctx, func() { cancel(nil) })
	forgetCrash := context.AfterFunc(t.crashed, func() { cancel(errCrashed) })
	return tab, func() {
		forgetEnd()
		forgetCrash()
		cancel(nil)
	}, nil
}

// loadAhead starts to load the game for a lane that is still to come.
func (p Play) loadAhead(ctx context.Context, t *tab, setup game.Setup) error {
	tab, done, err := t.use(ctx)
	if err != nil {
		return err
	}
	defer done()
	t.ahead = &setup
	return p.load(tab, t, setup)
}

func (p Play) playLane(ctx context.Context, t *tab, lane *game.Lane) error {
	tab, done, err := t.use(ctx)
	if err != nil {
		return err
	}
	defer done()
	if err := p.start(tab, t, lane.Setup, lane.Start); err != nil {
		return err
	}
	return p.playOn(tab, t, lane)
}

// start loads the game, and waits until it is ready for its first frame. known is as [game.Order.Start].
func (p Play) start(tab context.Context, t *tab, setup game.Setup, known string) error {
	isLoaded := t.ahead != nil && loadsAlike(*t.ahead, setup)
	t.ahead = nil
	if !isLoaded {
		switch err := p.load(tab, t, setup); {
		case errors.Is(err, context.DeadlineExceeded):
			return fmt.Errorf("the game's server has not sent its page after %s s", number.Short(p.Patience.Seconds(), 1))
		case err != nil:
			return fmt.Errorf("could not open the game: %w", err)
		}
	}
	// A page that still answers is only slow, as a large engine is, and gets more time than one that hangs.
	for tries := 1; ; tries++ {
		_, err := p.send(tab, game.Order{Start: known, Edits: &setup.Lines})
		if err == nil {
			return nil
		}
		if err = explain(tab, err, "while it loads", time.Duration(tries)*p.Patience); tries == loadTries || !errors.Is(err, errSlow) {
			return err
		}
	}
}

// loadsAlike reports whether a page that was loaded with one setup can play another, given [game.Order.Edits].
func loadsAlike(a, b game.Setup) bool {
	a.Lines, a.TrustsWebGL = b.Lines, b.TrustsWebGL
	return reflect.DeepEqual(a, b)
}

// reload loads the game's page again, as it has asked. Of the address that it gives, only the query and fragment count.
func (p Play) reload(tab context.Context, t *tab, setup game.Setup, wanted game.Reload) error {
	address, err := url.Parse(p.address)
	if err != nil {
		return err
	}
	if next, err := url.Parse(wanted.Address); err == nil {
		address.RawQuery, address.Fragment = next.RawQuery, next.Fragment
	}
	p.address, setup.Resume = address.String(), wanted.Resume
	return p.start(tab, t, setup, "")
}

// playOn plays a lane that has started, up to its Length.
func (p Play) playOn(tab context.Context, t *tab, lane *game.Lane) error {
	for size := fewFrames; !lane.Reached(lane.Length); {
		from, start := lane.At(), time.Now()
		order := lane.Order(lane.Length, size)
		order.Report = true
		reply, err := p.send(tab, order)
		if err != nil {
			return explain(tab, err, fmt.Sprintf("in lane %s, between %s s and %s s",
				lane.Name, number.Short(from.Seconds(), 2), number.Short(lane.At().Seconds(), 2)), p.Patience)
		}
		lane.Take(reply)
		if reply.Reload != nil {
			if err := p.reload(tab, t, lane.Setup, *reply.Reload); err != nil {
				return err
			}
		}
		if time.Since(start) < quickAnswer {
			size = min(2*size, manyFrames)
		} else {
			size = max(size/2, fewFrames)
		}
	}
	return nil
}

// load starts to load the game afresh, with our script ahead of its own.
func (p Play) load(tab context.Context, t *tab, setup game.Setup) error {
	encoded, err := json.Marshal(setup)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(tab, p.Patience)
	defer cancel()
	if t.script != "" {
		old := page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: t.script}
		if _, err := chromedp.Call(ctx, page.RemoveScriptToEvaluateOnNewDocument, old); err != nil {
			return err
		}
		// To an address with a fragment, a browser would only scroll.
		if strings.Contains(p.address, "#") {
			if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
				return err
			}
		}
	}
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: inject.StartLane(encoded, t.name)}
	added, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, script)
	if err != nil {
		return err
	}
	t.script = added.Identifier
	// chromedp.Navigate would wait for the last image, however long its server takes.
	went, err := chromedp.Call(ctx, page.Navigate, page.NavigateParams{URL: p.address})
	if err == nil && went.ErrorText != "" {
		return errors.New(went.ErrorText)
	}
	return err
}

func (p Play) send(tab context.Context, order game.Order) (reply game.Reply, err error) {
	encoded, err := json.Marshal(order)
	if err != nil {
		return reply, err
	}
	ctx, cancel := context.WithTimeout(tab, p.Patience)
	defer cancel()
	quoted, err := chromedp.Run(ctx, chromedp.Evaluate[[]byte]("ticklabLane("+string(encoded)+")", chromedp.EvalAwaitPromise))
	if err != nil {
		return reply, err
	}
	// A check reads tens of megabytes of pictures, which encoding/json would go over four times.
	var text string
	lenient := jsontext.AllowInvalidUTF8(true) // a game's text may have been cut in the middle of a character
	if err := jsonv2.Unmarshal(quoted, &text, lenient); err != nil {
		return reply, err
	}
	return reply, jsonv2.Unmarshal([]byte(text), &reply, lenient, jsonv2.MatchCaseInsensitiveNames(true))
}
