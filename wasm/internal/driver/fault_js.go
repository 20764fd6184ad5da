package driver

import (
	"fmt"
	"runtime/debug"

	"ticklab/sim/play"
)

// A fault is a panic while a run is played, painted or commanded. It may leave the run halfway
// through a step, so that run is never played again. The page lives on, and a restart,
// or a change of settings that begins a new run, clears the fault.

// guard does some work on the run, and stops the run if that panics.
func (d *Driver) guard(work func()) {
	defer func() {
		cause := recover()
		if cause != nil && !d.stopped() { // a later panic in the same run is no news
			d.stop(cause)
		}
	}()
	work()
}

// Guard is for work that commands the player. A panic stops the run, and not the page.
func (d *Driver) Guard(work func()) {
	before := *d.player
	d.guard(func() {
		defer func() {
			if d.player.Run() == nil { // it was cut off between two runs
				*d.player = before
			}
		}()
		work()
	})
}

func (d *Driver) stop(cause any) {
	d.faulty = d.player.Run()
	d.player.Do(play.Pause)
	d.bridge.Call("showStopped", fmt.Sprint(cause), string(debug.Stack()), d.onRestart)
	d.guard(d.tell)
}

// stopped reports whether the run on screen has had a fault.
func (d *Driver) stopped() bool { return d.faulty == d.player.Run() }

// reviewFault follows a command to the player. It pauses a stopped run again, and
// takes the message down once there is a new run.
func (d *Driver) reviewFault() {
	switch {
	case d.stopped():
		d.player.Do(play.Pause)
	case d.faulty != nil:
		d.faulty = nil
		d.bridge.Call("hideStopped")
	}
}

// restart is the button in the message.
func (d *Driver) restart() {
	d.player.Do(play.Restart)
	if !d.player.State().Asking { // this button is no consent to real load
		d.player.Do(play.Play)
	}
	d.Refresh()
}
