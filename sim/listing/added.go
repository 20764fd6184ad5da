package listing

import (
	"slices"

	"ticklab/sim/loop"
	"ticklab/sim/number"
)

// A lane may have no clamp, so that its reader can watch a stall being played out. A game
// that shipped like that would freeze or leap after a minute in a hidden tab, so its listing
// gets one, marked as added.

const (
	// usualClamp is the seconds at which a listing clamps, as Bevy does.
	usualClamp = 0.25
	// longestCatchUp is the most seconds of a stall that a lane's own limit may let through.
	longestCatchUp = 5
)

// limitsStalls reports whether the lane's own settings drop most of a long stall.
func (w *writer) limitsStalls() bool {
	if w.on(loop.MaxDT) && w.values.Duration(loop.MaxDT).Seconds() <= longestCatchUp {
		return true
	}
	if !w.on(loop.MaxSteps) || w.kind.Listing == "mainloop" { // which keeps what it does not step
		return false
	}
	stepsASecond := w.values.Float(loop.Rate) * w.values.Float(loop.TimeScale)
	return w.values.Float(loop.MaxSteps) <= longestCatchUp*stepsASecond
}

func (w *writer) declareAddedClamp() {
	if w.limitsStalls() {
		return
	}
	seconds := usualClamp
	if w.on(loop.Cap) { // the clamp must not cut the frames that a low cap makes
		seconds = max(seconds, 2/w.values.Float(loop.Cap))
	}
	w.constant("longestFrame", pointed(number.Short(seconds, 3))).note("added for safety")
}

// addClamp clamps "elapsed", unless the lane has a limit of its own.
func (w *writer) addClamp() {
	if !w.limitsStalls() {
		w.do("elapsed = min(elapsed, longestFrame)").note("added: drop the rest of a stall").watch(notInLane)
	}
}

// lateness returns the ms by which a timer may be late before it gives up catching up, with
// the comment and the live value for the line that does so.
func (w *writer) lateness() (ms float64, comment string, watch func(moment) string) {
	if w.on(loop.Forget) && w.values.Duration(loop.Forget).Seconds() <= longestCatchUp {
		return w.values.Float(loop.Forget), "too late to catch up", dropped
	}
	return 1000 * usualClamp, "added: too late to catch up", notInLane
}

func notInLane(moment) string { return "not in this lane" }

// addWarning puts the loop's fault at the top, so that it goes wherever the code is pasted.
func (w *writer) addWarning() {
	if fault := w.fault(); fault != "" {
		w.lines = slices.Insert(w.lines, 0, line{comment: w.in.comment + " Do not ship this loop. " + fault})
	}
}

// fault is as in [Listing].
func (w *writer) fault() string {
	switch {
	case w.kind.Listing == "locked", w.on(loop.FrameRate):
		return "Its speed follows the frame rate."
	case w.is(loop.Sleep, "delay"):
		return "It runs slow by the time that its work takes."
	case w.kind.Listing == "phaser", w.kind.Listing == "arcade":
		return "Under 60 fps, its first 120 frames run slow."
	case w.limitIsLow():
		return "Its limit is so low that it runs slow on a slow machine."
	}
	return ""
}

// limitIsLow reports whether the lane's limit cuts short a frame at 30 fps, or allows one step a frame.
func (w *writer) limitIsLow() bool {
	const slowFrame = 1.0 / 30
	if w.on(loop.MaxDT) && w.values.Duration(loop.MaxDT).Seconds() < slowFrame {
		return true
	}
	steps := w.values.Float(loop.MaxSteps)
	return w.on(loop.MaxSteps) && (steps == 1 || steps/w.values.Float(loop.Rate) < slowFrame)
}
