// Command wasm is the browser module. It joins the player, the frame driver and
// the go-app page.
package main

import (
	"syscall/js"

	"ticklab/app"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/wasm/internal/driver"
)

func main() {
	browser := browser{host: js.Global().Get("ticklabHost")}
	e, notices, err := link.ParseAddress(browser.address())
	if err != nil {
		notices = append(notices, err.Error())
	}
	lab := driver.Start(play.New(e))
	app.Run(lab, browser, notices, func() { publish(lab.Player, browser) })
}
