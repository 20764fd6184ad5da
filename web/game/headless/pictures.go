package headless

import (
	"context"
	"sync"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"ticklab/sim/check/game"
)

// Camera takes pictures of a game that has been checked, while its browser is still open.
type Camera struct {
	play    Play
	browser context.Context
	tabs    chan *tab
	plan    game.Plan
}

// Pictures returns a PNG of each of an outcome's lanes at a wall time. The check's lanes did not
// draw, so each is played again. A picture that cannot be taken is nil, and costs the check nothing.
func (c Camera) Pictures(outcome game.Outcome, seconds float64) [][]byte {
	plan := c.plan
	plan.Inputs, plan.Length = outcome.Recording.Inputs, time.Duration(seconds*float64(time.Second))+time.Microsecond
	pictures := make([][]byte, len(outcome.Lanes))
	var all sync.WaitGroup
	for i, judged := range outcome.Lanes {
		all.Go(func() {
			t := <-c.tabs
			defer func() { c.tabs <- t }()
			lane := plan.NewLane(judged.Name)
			if c.play.playLane(c.browser, t, lane) == nil {
				pictures[i] = c.photograph(t, lane.Box)
			}
			if pictures[i] == nil {
				t.close() // its game may still hang
			}
		})
	}
	all.Wait()
	return pictures
}

// photograph takes a picture of a box in a tab, or of all of it if the box is empty.
func (c Camera) photograph(t *tab, box []float64) []byte {
	ctx, cancel := context.WithTimeout(t.ctx, c.play.Patience)
	defer cancel()
	var params page.CaptureScreenshotParams
	if len(box) == 4 {
		left, top, right, bottom := max(box[0], 0), max(box[1], 0), min(box[2], game.Width), min(box[3], game.Height)
		if right-left >= 1 && bottom-top >= 1 {
			params.Clip = &page.Viewport{X: left, Y: top, Width: right - left, Height: bottom - top, Scale: 1}
		}
	}
	shot, _ := chromedp.Call(ctx, page.CaptureScreenshot, params) // with an error there is no data
	return shot.Data
}
