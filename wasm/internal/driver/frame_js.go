package driver

import "time"

// readoutInterval is slow enough for figures to be read.
const readoutInterval = 250 * time.Millisecond

// frame plays and paints one animation frame.
//
// The browser calls it through a js.Func. A go:wasmexport function would save some calls into
// JavaScript, but Go's scheduler does not know such a call as an event: if another goroutine ran
// during it and JavaScript called back into Go, the frame would return on the wrong stack.
func (d *Driver) frame(now time.Duration) {
	d.pending = false
	if d.hidden || d.stopped() {
		return
	}
	work := d.player.Frame(now)
	if work > 0 {
		d.burner.Frame(work, func() { d.paint(false) })
	} else {
		d.paint(false)
	}
	d.schedule()
	if now-d.toldAt >= readoutInterval || !d.player.Running() {
		d.toldAt = now
		d.tell()
	}
}
