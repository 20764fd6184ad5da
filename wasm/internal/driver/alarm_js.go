package driver

import (
	"math"
	"syscall/js"
	"time"

	"ticklab/wasm/internal/burn"
)

// alarm is the setTimeout on which timer loops sleep.
type alarm struct {
	onRing js.Func
	timer  js.Value
	at     time.Duration
	set    bool
}

func browserTime() time.Duration {
	return time.Duration(js.Global().Get("performance").Call("now").Float() * 1e6)
}

func (d *Driver) setAlarm() {
	at, wanted := d.player.Alarm()
	if !wanted || d.alarm.set && d.alarm.at <= at {
		return
	}
	if d.alarm.set {
		js.Global().Call("clearTimeout", d.alarm.timer)
	}
	// setTimeout cuts off fractions of a millisecond, and would wake too soon.
	delay := math.Ceil(float64(at-browserTime()) / 1e6)
	d.alarm.at, d.alarm.set, d.alarm.timer = at, true, js.Global().Call("setTimeout", d.alarm.onRing, delay)
}

func (d *Driver) ring() {
	d.alarm.set = false
	burn.For(d.player.Ring(browserTime()))
	d.setAlarm()
}
