// Command wasm is the browser module. It joins the player, the frame driver and
// the go-app page.
package main

import (
	"syscall/js"

	"ticklab/app"
	"ticklab/sim/play"
	"ticklab/sim/share"
	"ticklab/wasm/internal/driver"
)

func main() {
	browser := browser{host: js.Global().Get("ticklabHost")}
	player, notices := share.Play(browser.address())
	if js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool() {
		player.Do(play.Pause)
	}
	lab := driver.Start(player)
	app.Run(lab, browser, notices, func() { publish(lab, browser) })
}
