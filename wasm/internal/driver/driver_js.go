// Package driver runs a player from the browser's animation frames. It is free of
// go-app, which is told of new readouts only a few times a second.
package driver

import (
	"syscall/js"
	"time"

	"ticklab/sim/play"
	"ticklab/wasm/internal/burn"
)

// Driver attaches the browser's frames, canvases and keys to a player.
type Driver struct {
	player *play.Player
	screen screen
	alarm  alarm
	burner burn.Burner

	pending  bool // a frame has been requested
	onTell   js.Func
	hidden   bool
	watchers []func()
	toldAt   time.Duration
}

// Start drives a player for as long as the page lives.
func Start(player *play.Player) *Driver {
	window := js.Global()
	d := &Driver{player: player}
	driving = d
	d.onTell = callback(func([]js.Value) { d.tell() })
	d.alarm.onRing = callback(func([]js.Value) { d.ring() })

	d.screen.attach(func() {
		d.paint(true)
		d.schedule()
	})
	window.Get("ticklabGuest").Call("watchVisibility", callback(func(args []js.Value) {
		d.hidden = !args[0].Bool()
		player.Rest()
		d.schedule()
	}))
	window.Get("document").Call("addEventListener", "keydown", callback(func(args []js.Value) {
		// Under a dialog the run is paused, and the key is for closing that.
		if args[0].Get("key").String() == "Escape" && window.Get("document").Call("querySelector", "dialog[open]").IsNull() {
			player.Do(play.ClearLoad)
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
	d.paint(true)
	d.schedule()
	d.tell()
}

func (d *Driver) tell() {
	for _, watcher := range d.watchers {
		watcher()
	}
}

// schedule asks for a frame only if one is wanted: a paused page does no work. The
// first waits for a picture, or the page's own start would be the run's longest frame.
func (d *Driver) schedule() {
	if d.player.Running() && !d.hidden && !d.pending && len(d.screen.sizes) > 0 {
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
