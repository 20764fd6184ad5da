// Command wasm is the browser module. It joins the player, the frame driver and
// the go-app page.
package main

import (
	"syscall/js"

	"ticklab/app"
	"ticklab/sim/link"
	"ticklab/sim/share"
	"ticklab/wasm/internal/driver"
)

func main() {
	// The bridge holds all that the page's scripts do for us: see web/static/js/bridge.js.
	bridge := js.Global().Get("ticklabBridge")
	browser := browser{bridge: bridge}
	player, notices := share.ReadAddress(link.Catalog{}, browser.address()).Play()
	lab := driver.Start(player, bridge)
	app.Show(lab, browser, notices, func() { publish(lab, browser) })
}
