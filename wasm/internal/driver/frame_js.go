package driver

import (
	"syscall/js"
	"time"
	_ "unsafe" // for go:linkname
)

// readoutInterval is slow enough for figures to be read.
const readoutInterval = 250 * time.Millisecond

// driving is the page's one driver. An exported function cannot be a method.
var driving *Driver

// requestFrame is supplied by the page's loader, which then calls [onFrame] from
// requestAnimationFrame.
//
//go:wasmimport ticklab requestFrame
func requestFrame()

// onFrame is exported because a [js.Func] costs twelve more calls into JavaScript, and
// some garbage, each time. The runtime does not know an exported call as an event, so
// no other goroutine may run inside it: an event that one raised would finish this call
// on the wrong stack. Pinning rules that out, and puts off garbage collection until the
// next js.Func. In return, a frame must never block, and a panic in one cannot be
// recovered and prints an error only by its type.
//
//go:wasmexport frame
func onFrame(milliseconds float64) {
	pin()
	driving.frame(time.Duration(milliseconds * 1e6))
	unpin()
}

// The linter does not know that an export is a use.
var _ = onFrame

// The runtime promises to keep these two: https://go.dev/issue/67401.
//
//go:linkname pin runtime.procPin
func pin() int

//go:linkname unpin runtime.procUnpin
func unpin()

func (d *Driver) frame(now time.Duration) {
	if d.pending = false; d.hidden {
		return
	}
	if work := d.player.Frame(now); work > 0 {
		d.burner.Frame(work, func() { d.paint(false) })
	} else {
		d.paint(false)
	}
	d.schedule()
	if now-d.toldAt >= readoutInterval || !d.player.Running() {
		d.toldAt = now
		js.Global().Call("setTimeout", d.onTell) // watchers wake go-app's goroutine
	}
}
