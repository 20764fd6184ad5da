// Package loop holds the game loops: the rules that turn frame times into steps.
//
// Every loop is driven in the same way:
//
//	if l.Frame(now) {
//		for dt, ok := l.Step(); ok; dt, ok = l.Step() {
//			world.Step(dt)
//		}
//		world.Draw(l.Blend())
//	}
//
// In a game the inner loop would be part of Frame. Here steps are handed out one
// at a time so that a run can stop, or rest, in the middle of a frame.
//
// A loop knows neither the clock that feeds it nor the scene that it steps. To
// read one, start with variable.go, then fixed.go. To add one, see [Kind].
package loop

import (
	"time"

	"ticklab/sim/setting"
)

// Loop decides how many steps each frame takes, and how long they are.
type Loop interface {
	// Configure reads the loop's settings, which must include the defaults of its
	// kind. It may be called between frames.
	Configure(v setting.Values)
	// Frame begins a frame at the given wall time, or declines it.
	Frame(now time.Duration) bool
	// Step returns the length of the frame's next step, or false if it has no more.
	Step() (dt time.Duration, ok bool)
	// Blend says where to draw moving things: 0 is where they were before the
	// last step, 1 is where they are, and more than 1 is a guess at the future.
	Blend() float64
	// Account says where the time has gone.
	Account() Account
	// Clone returns a copy that shares nothing that changes.
	Clone() Loop
}

// Sleeper is a loop that can name the time of its own next frame, and so ignore the display.
// A [Timed] loop always does. A script does while it waits for a timer and not for a frame.
type Sleeper interface {
	// Wake is told when the last frame's work was done. It returns when to wake, or false to
	// take the display's next frame.
	Wake(done time.Duration) (at time.Duration, sleeps bool)
}

// Account is a loop's bookkeeping. For a loop that follows wall time,
// Wall × timescale = Game + Owed + Dropped, to the nanosecond.
type Account struct {
	Wall    time.Duration // the last frame's timestamp
	Game    time.Duration // the sum of all steps
	Owed    time.Duration // game time that is due and not yet stepped
	Dropped time.Duration // game time that will never be stepped; negative if the loop made some up
}

// clone copies a loop that holds no slice, map or pointer.
func clone[L any](l *L) *L {
	c := *l
	return &c
}
