// Package launch is what the two modules share: it joins the player, the frame driver and
// the page's scripts.
package launch

import (
	"syscall/js"

	"ticklab/sim/link"
	"ticklab/sim/setting"
	"ticklab/sim/share"
	"ticklab/wasm/internal/driver"
)

// Run is the run that the page's address asks for, ready to be shown.
type Run struct {
	Lab     *driver.Driver
	Browser browser
	Notices setting.Notices
}

// Start opens the page's address with the scenes and loops of a catalog.
func Start(catalog link.Catalog) Run {
	// The bridge holds all that the page's scripts do for us: see web/static/js/bridge.js.
	b := browser{bridge: js.Global().Get("ticklabBridge")}
	player, notices := share.ReadAddress(catalog, b.address()).Play()
	return Run{Lab: driver.Start(player, b.bridge), Browser: b, Notices: notices}
}

// Ready is to be called once the run is on screen. From then on scripts and a parent can command it.
func (r Run) Ready() { publish(r.Lab, r.Browser) }
