// Package launch is what the two modules share: it joins the player, the frame driver and
// the page's scripts.
package launch

import (
	"syscall/js"

	"ticklab/sim/link"
	"ticklab/sim/setting"
	"ticklab/sim/share"
	"ticklab/wasm/internal/driver"
	"ticklab/wasm/internal/remote"
)

// Run is the run that the page's address asks for, ready to be shown.
type Run struct {
	Lab     *driver.Driver
	Browser browser
	Notices setting.Notices

	suffices remote.Suffices // nil in the full module
}

// Start opens the page's address with the scenes and loops of a catalog. expand adds
// what the address names but does not hold.
func Start(catalog link.Catalog, expand func(address string) (string, setting.Notices)) Run {
	b := theBrowser()
	address, notices := expand(b.address())
	contents := read(catalog, address)
	contents.Notices = append(notices, contents.Notices...)
	return open(b, contents)
}

// StartWithin is [Start] for a module that shows only some links. It hands any other over to
// the full module, now or when a parent asks for it. In the first case it never returns.
func StartWithin(suffices remote.Suffices) Run {
	b := theBrowser()
	address := b.address()
	contents := read(link.Catalog{}, address)
	if !suffices(contents.Experiment, contents.Notices) {
		b.bridge.Call("handOver", address, "")
		select {}
	}
	run := open(b, contents)
	run.suffices = suffices
	return run
}

// read gives a recording, which is slow to unpack, a task of its own.
func read(catalog link.Catalog, address string) share.Contents {
	if share.HasRun(address) {
		yield()
		defer yield()
	}
	return share.ReadAddress(catalog, address)
}

func open(b browser, contents share.Contents) Run {
	player, notices := contents.Play()
	yield()
	return Run{Lab: driver.Start(player, b.bridge), Browser: b, Notices: notices}
}

// yield blocks until the browser has had a turn. A figure may share its thread with its host.
func yield() {
	resumed := make(chan bool, 1)
	callback := js.FuncOf(func(js.Value, []js.Value) any {
		resumed <- true
		return nil
	})
	defer callback.Release()
	theBrowser().bridge.Call("nextTask").Call("then", callback)
	<-resumed
}

// The bridge holds all that the page's scripts do for us: see web/static/js/bridge.js.
func theBrowser() browser { return browser{bridge: js.Global().Get("ticklabBridge")} }

// Ready is to be called once the run is on screen. From then on scripts and a parent can command it.
func (r Run) Ready() {
	publish(r.Lab, r.Browser)
	answerParent(r.Lab, r.Browser, r.suffices)
}
