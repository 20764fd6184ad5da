package headless

import (
	"context"
	"runtime"
	"strconv"
	"sync/atomic"

	"ticklab/sim/check/game"
)

// mostTabs is as many lanes as a check plays at once.
const mostTabs = 4

// tabs plays a check's lanes. A new tab costs more than a small game's whole play, so a few tabs each play lane after lane.
type tabs struct {
	play    Play
	free    chan *tab
	waiting atomic.Int32 // lanes that have no tab yet

	begun     atomic.Bool
	ahead     context.Context // of the loads that no lane has asked for yet
	stopAhead context.CancelFunc
}

func newTabs(browser context.Context, p Play) *tabs {
	all := &tabs{play: p, free: make(chan *tab, min(max(runtime.NumCPU(), 2), mostTabs))}
	all.ahead, all.stopAhead = context.WithCancel(browser)
	for i := range cap(all.free) {
		all.free <- &tab{browser: browser, name: "check" + strconv.Itoa(i)}
	}
	return all
}

// close waits until no tab is in use. The tabs themselves end with the browser.
func (all *tabs) close() {
	all.stopAhead()
	for range cap(all.free) {
		<-all.free
	}
}

// playLane is a [game.Browser].
func (all *tabs) playLane(ctx context.Context, lane *game.Lane) error {
	all.waiting.Add(1)
	t := <-all.free
	all.waiting.Add(-1)
	if all.begun.CompareAndSwap(false, true) {
		all.prepare(ctx, t, lane)
	}
	err := all.play.playLane(ctx, t, lane)
	if err != nil {
		t.close() // its game may still hang
		all.free <- t
		return err
	}
	all.release(t, lane)
	return nil
}

// prepare opens the tabs for a check, which begins with one lane alone. A browser opens one tab at a time, so
// the others wait until that lane's is under way.
func (all *tabs) prepare(ctx context.Context, first *tab, lane *game.Lane) {
	if _, done, err := first.use(ctx); err == nil {
		done()
	} else {
		first.close() // the lane opens it again, and tells the error
	}
	for range cap(all.free) - 1 {
		all.release(<-all.free, lane)
	}
}

// release frees a tab. Many of a check's plays wait for the result of the last one, so a tab that no lane
// wants loads the game meanwhile. A game that may write to servers is loaded only to be played.
func (all *tabs) release(t *tab, last *game.Lane) {
	if last.Usual == nil || last.Usual.Network || all.waiting.Load() > 0 {
		all.free <- t
		return
	}
	go func() {
		if all.play.loadAhead(all.ahead, t, *last.Usual) != nil {
			t.close() // the lane that opens it again will meet the same error, and tell it
		}
		all.free <- t
	}()
}
