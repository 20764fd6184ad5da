// Package driver runs a player from the browser's animation frames. It is free of
// go-app, which is told of new readouts only a few times a second.
package driver

import (
	"syscall/js"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/play"
	"ticklab/wasm/internal/burn"
)

// readoutInterval is slow enough for figures to be read.
const readoutInterval = 250 * time.Millisecond

// Driver is the player, with the browser's frames, canvases and keys attached.
type Driver struct {
	*play.Player

	list          display.List
	width, height float64

	request js.Value // requestAnimationFrame
	onFrame js.Func
	pending bool // a frame has been requested
	hidden  bool
	alarm   alarm
	watcher func()
	toldAt  time.Duration
}

// Start attaches a player to the page, for as long as the page lives.
func Start(player *play.Player) *Driver {
	window, document := js.Global(), js.Global().Get("document")
	d := &Driver{Player: player, watcher: func() {}, hidden: document.Get("hidden").Bool()}
	d.request = window.Get("requestAnimationFrame").Call("bind", window)
	d.onFrame = callback(func(args []js.Value) { d.frame(time.Duration(args[0].Float() * 1e6)) })

	d.alarm.onRing = callback(func([]js.Value) { d.ring() })
	attachCanvases(func(width, height float64) {
		d.width, d.height = width, height
		d.paint()
	})
	document.Call("addEventListener", "visibilitychange", callback(func([]js.Value) {
		d.hidden = document.Get("hidden").Bool()
		d.Rest()
		d.schedule()
	}))
	document.Call("addEventListener", "keydown", callback(func(args []js.Value) {
		if args[0].Get("key").String() == "Escape" {
			d.Do(play.ClearLoad)
			d.Refresh()
		}
	}))
	d.schedule()
	return d
}

// Watch names the function to call when there is a new state to show.
func (d *Driver) Watch(watcher func()) { d.watcher = watcher }

// Refresh shows what a command to the player has changed.
func (d *Driver) Refresh() {
	d.paint()
	d.schedule()
	d.watcher()
}

// schedule asks for a frame only if one is wanted: a paused page does no work.
func (d *Driver) schedule() {
	if d.Running() && !d.hidden && !d.pending {
		d.pending = true
		d.request.Invoke(d.onFrame)
	}
	d.setAlarm()
}

func (d *Driver) frame(now time.Duration) {
	d.pending = false
	start := time.Now()
	work := d.Frame(now)
	d.paint()
	// The page's own work counts towards the load, so that 50 ms means 50 ms.
	burn.For(work - time.Since(start))
	d.schedule()
	if now-d.toldAt >= readoutInterval || !d.Running() {
		d.toldAt = now
		d.watcher()
	}
}

func (d *Driver) paint() {
	if d.width > 0 {
		d.Draw(&d.list, d.width, d.height)
		paint(&d.list)
	}
}

func callback(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}
