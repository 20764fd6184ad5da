package game

import (
	"time"
)

// Live is the lanes that a person plays in, side by side.
type Live struct {
	lanes   []*Lane
	inputs  []Input
	watches []string
}

// NewLive returns a lane for each machine of a plan, at time zero.
func NewLive(plan Plan) *Live {
	live := &Live{watches: plan.Watches}
	for _, name := range plan.Machines.Lanes() {
		live.lanes = append(live.lanes, plan.NewLane(name))
	}
	live.inputs = live.lanes[0].inputs
	return live
}

// Lanes returns a lane for each machine.
func (v *Live) Lanes() []*Lane { return v.lanes }

// Inputs returns the input, past and to come.
func (v *Live) Inputs() []Input { return v.inputs }

// Watches returns the watches: the typed ones, and then those that the game reports.
func (v *Live) Watches() []string { return watchNames(v.watches, v.lanes) }

// SetWatches replaces the typed watches.
func (v *Live) SetWatches(expressions []string) {
	v.watches = expressions
	for _, l := range v.lanes {
		l.watches = expressions
	}
}

// WatchFailure says why a watch has never had a number, or is nil.
func (v *Live) WatchFailure(name string) error { return watchFailure(name, v.lanes) }

// Failure says why the game has stopped, or is nil.
func (v *Live) Failure() error { return crash(v.lanes) }

// Play adds what the player does now, at a wall time that no lane has passed. It takes the
// place of any recorded input that was still to come, but only if it is a press: a pointer
// that strays over the game must not wipe a recording.
func (v *Live) Play(in Input, now time.Duration) {
	in.At = (now.Truncate(time.Microsecond) + time.Microsecond).Seconds()
	if v.Replaying(now) {
		if !in.IsPress() {
			return
		}
		v.inputs = cutInputs(v.inputs, in.At)
	}
	last := len(v.inputs) - 1
	if last >= 0 && in.Type == "pointermove" && v.inputs[last].Type == in.Type && v.inputs[last].At == in.At {
		v.inputs = v.inputs[:last] // no time has passed, so nobody has seen that move
	}
	v.inputs = append(v.inputs, in)
	for _, l := range v.lanes {
		l.inputs = v.inputs
	}
}

// Replaying reports whether recorded input is still to come after a wall time.
func (v *Live) Replaying(now time.Duration) bool {
	return len(v.inputs) > 0 && v.inputs[len(v.inputs)-1].At > (now+2*time.Microsecond).Seconds()
}

// Forget drops what the lanes gathered before a wall time, so that a long play does not grow without end.
func (v *Live) Forget(before time.Duration) {
	for _, l := range v.lanes {
		l.forget(before)
	}
}
