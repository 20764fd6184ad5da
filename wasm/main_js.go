// Command wasm is the browser module. It joins the player, the frame driver and
// the go-app page.
package main

import (
	"syscall/js"

	"ticklab/app"
	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/play"
	"ticklab/sim/share"
	"ticklab/wasm/internal/driver"
)

func main() {
	browser := browser{host: js.Global().Get("ticklabHost")}
	player, notices := open(browser.address())
	if js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool() {
		player.Do(play.Pause)
	}
	lab := driver.Start(player)
	app.Run(lab, browser, notices, func() { publish(lab, browser) })
}

// open gives a running player for any address at all.
func open(address string) (*play.Player, []string) {
	e, notices, err := link.ParseAddress(address)
	player := play.New(e)
	if err == nil && share.HasRun(address) {
		var rec sim.Record
		if rec, err = share.Unpack(address, e); err == nil {
			err = player.OpenRecord(rec)
		}
	}
	if err != nil {
		notices = append(notices, err.Error())
	}
	return player, notices
}
