package driver

import "time"

const (
	// readoutInterval is slow enough for figures to be read.
	readoutInterval = 250 * time.Millisecond
	// readoutSlack is how long readouts wait for a frame that has no scenery to paint. Each of the
	// two jobs doubles a frame's time.
	readoutSlack = 40 * time.Millisecond
)

// driving is the page's one driver. An exported function cannot be a method.
var driving *Driver

// requestFrame has web/static/js/frames.js call [onFrame] in the next animation frame.
//
//go:wasmimport ticklab requestFrame
func requestFrame()

// onFrame is an export because entering and leaving a js.Func takes a quarter of a frame's time.
// It may allocate, call JavaScript and recover from a panic. But Go's scheduler does not know
// the call as an event, so it must never block, and a goroutine that it wakes waits for the next
// event. If it returns true, the script raises one at once, in which the watchers are told.
//
//go:wasmexport frame
func onFrame(milliseconds float64) (news bool) {
	d, now := driving, time.Duration(milliseconds*1e6)
	d.pending = false
	if d.hidden || d.stopped() {
		return false
	}
	d.guard(func() { d.frame(now) })
	wait := readoutInterval
	if d.screen.list.HasNewScenery() {
		wait += readoutSlack
	}
	if now-d.toldAt < wait && d.player.Running() && !d.stopped() {
		return false
	}
	d.toldAt = now
	return true
}

var _ = onFrame // only JavaScript calls it, so a linter would take it for dead code

// frame plays and paints one animation frame.
func (d *Driver) frame(now time.Duration) {
	work := d.player.Frame(now)
	if work > 0 {
		d.burner.Frame(work, func() { d.paint(false) })
	} else {
		d.paint(false)
	}
	d.schedule()
}
