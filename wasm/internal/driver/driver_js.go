// Package driver runs a player from the browser's animation frames. It is free of
// go-app, which is told of new readouts only a few times a second.
package driver

import (
	"syscall/js"
	"time"

	"ticklab/sim"
	"ticklab/sim/play"
	"ticklab/wasm/internal/burn"
)

// Driver attaches the browser's frames, canvases and keys to a player.
type Driver struct {
	player *play.Player
	bridge js.Value
	screen screen
	alarm  alarm
	burner burn.Burner

	pending bool // a frame has been requested

	faulty    *sim.Run // the run that a panic stopped, if any
	onRestart js.Func

	hidden   bool
	watchers []func()
	toldAt   time.Duration
}

// Start drives a player for as long as the page lives. bridge is the object of
// web/static/js/bridge.js.
func Start(player *play.Player, bridge js.Value) *Driver {
	window := js.Global()
	d := &Driver{player: player, bridge: bridge}
	driving = d
	bridge.Call("attachFrames", callback(func([]js.Value) { d.guard(d.tell) }))
	d.alarm.onRing = callback(func([]js.Value) { d.guard(d.ring) })
	d.onRestart = callback(func([]js.Value) { d.Guard(d.restart) })

	d.screen.attach(bridge, func() {
		d.guard(func() { d.paint(true) })
		d.schedule()
	})
	bridge.Call("watchVisibility", callback(func(args []js.Value) {
		d.hidden = !args[0].Bool()
		player.Rest()
		d.schedule()
	}))
	window.Get("document").Call("addEventListener", "keydown", callback(func(args []js.Value) {
		// Under a dialog the run is paused, and the key is for closing that.
		if args[0].Get("key").String() == "Escape" && window.Get("document").Call("querySelector", "dialog[open]").IsNull() {
			d.Guard(func() { player.Do(play.ClearLoad) })
			d.Refresh()
		}
	}))
	return d
}

// Player returns what is being driven. Call [Driver.Refresh] after commanding it.
func (d *Driver) Player() *play.Player { return d.player }

// Watch adds a function to call when there is a new state to show.
func (d *Driver) Watch(watcher func()) { d.watchers = append(d.watchers, watcher) }

// Refresh shows what a command to the player has changed.
func (d *Driver) Refresh() {
	d.reviewFault()
	d.guard(func() { d.paint(true) })
	d.schedule()
	d.guard(d.tell)
}

func (d *Driver) tell() {
	for _, watcher := range d.watchers {
		watcher()
	}
}

// schedule asks for a frame only if one is wanted: a paused page does no work. It also
// waits until the page has a canvas, or the time that the page takes to start would count as a frame.
func (d *Driver) schedule() {
	if d.stopped() {
		return
	}
	if d.player.Running() && !d.hidden && !d.pending && len(d.screen.canvases) > 0 {
		d.pending = true
		requestFrame()
	}
	d.setAlarm()
}

func callback(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}
