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

// Start opens the page's address with the scenes and loops of a catalog.
func Start(catalog link.Catalog) Run {
	b := theBrowser()
	player, notices := share.ReadAddress(catalog, b.address()).Play()
	return Run{Lab: driver.Start(player, b.bridge), Browser: b, Notices: notices}
}

// StartWithin is [Start] for a module that shows only some links. It hands any other over to
// the full module, now or when a parent asks for it. In the first case it never returns.
func StartWithin(suffices remote.Suffices) Run {
	b := theBrowser()
	address := b.address()
	contents := share.ReadAddress(link.Catalog{}, address)
	if !suffices(contents.Experiment, contents.Notices) {
		b.bridge.Call("handOver", address, "")
		select {}
	}
	player, notices := contents.Play()
	return Run{Lab: driver.Start(player, b.bridge), Browser: b, Notices: notices, suffices: suffices}
}

// The bridge holds all that the page's scripts do for us: see web/static/js/bridge.js.
func theBrowser() browser { return browser{bridge: js.Global().Get("ticklabBridge")} }

// Ready is to be called once the run is on screen. From then on scripts and a parent can command it.
func (r Run) Ready() {
	publish(r.Lab, r.Browser)
	answerParent(r.Lab, r.Browser, r.suffices)
}
