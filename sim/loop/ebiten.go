package loop

import (
	"time"

	"ticklab/sim/internal/exact"
	"ticklab/sim/setting"
)

// Ebitengine's rule is from internal/clock/clock.go at v2.10.6. The tests pin that clock's steps.
var ebitenKind = Kind{
	Name: "ebiten", Label: "Ebitengine", Help: "equal steps, in time with the display",
	Words:  atRate("in time with the display"),
	Family: Engine, Rule: Accumulated, Listing: "ebiten",
	Version: "Ebitengine 2.10", Checked: "Takes the same steps as its clock, built alone; not run against the whole engine.",
	Settings: []*setting.Setting{Rate, stepScale},
	// The engine's first frame, at time zero, takes no step.
	Make: func() Loop { return &ebiten{idle: 1} },
}

// A frame catches up with at most so many steps, or so much time if that is more.
const (
	ebitenSteps   = 5
	ebitenCatchUp = 5 * time.Second / 60
)

// ebiten is the rule of Ebitengine's clock: a fixed loop that rounds to the nearest step
// and gives up a long gap. When the display keeps time with the steps, it holds to that
// rhythm for as long as the game stays near the wall, so noise cannot turn 1, 1 into 0, 2.
type ebiten struct {
	timekeeper
	period period
	tick   time.Duration // a step as the engine counts it, rounded down
	usual  usualFrame
	saved  time.Duration // negative after a step that was taken early
	idle   time.Duration // frames since the last step
	due    int64         // steps in this frame
}

func (e *ebiten) Configure(v setting.Values) {
	e.scale.millionths = v.Millionths(TimeScale)
	e.period.setRate(v.Millionths(Rate))
	e.tick = time.Duration(exact.NanoMicroHz / v.Millionths(Rate))
}

func (e *ebiten) Frame(now time.Duration) bool {
	measured, _ := e.open(now)
	e.usual.learn(measured)
	e.saved += measured
	limit := max(ebitenSteps*e.tick, ebitenCatchUp)
	if e.saved > limit {
		e.drop(e.scale.of(e.saved - limit))
		e.saved = limit
	}
	steps := e.plan(measured, limit)
	e.saved -= steps * e.tick
	e.due = int64(steps)
	e.idle++
	if steps > 0 {
		e.idle = 0
	}
	return true
}

// plan returns how many steps the frame takes.
func (e *ebiten) plan(measured, limit time.Duration) time.Duration {
	if steps := nearest(measured, e.tick); steps*e.tick <= limit && e.keepsStepsPerFrame(steps) {
		return steps
	}
	if steps, ok := e.keepsFramesPerStep(); ok {
		return steps
	}
	steps := max(nearest(e.saved, e.tick), 0)
	if steps > 0 {
		e.usual.shifted = false
	}
	return steps
}

// keepsStepsPerFrame reports whether frames are usually so many steps long, and taking
// that many leaves the game within a step of the wall.
func (e *ebiten) keepsStepsPerFrame(steps time.Duration) bool {
	length := steps * e.tick
	inRhythm := e.usual.known() && steps > 0 && e.near(e.usual.length, length)
	return inRhythm && (e.saved-length).Abs() < e.tick
}

// keepsFramesPerStep plans for a display that gives two to four frames to a step. It
// declines if the game would be more than half a step and half a frame from the wall.
func (e *ebiten) keepsFramesPerStep() (steps time.Duration, ok bool) {
	if !e.usual.known() || e.usual.shifted || e.usual.length <= 0 {
		return 0, false
	}
	frames := nearest(e.tick, e.usual.length)
	if frames < 2 || frames > 4 || !e.near(frames*e.usual.length, e.tick) {
		return 0, false
	}
	if e.idle >= frames-1 {
		steps = 1
	}
	return steps, (e.saved - steps*e.tick).Abs() < e.tick/2+e.tick/(2*frames)
}

// near reports whether two lengths are within a sixteenth of a step.
func (e *ebiten) near(a, b time.Duration) bool { return (a - b).Abs() < e.tick/16 }

// nearest returns how many times a unit goes into a length, to the nearest.
func nearest(length, unit time.Duration) time.Duration { return (length + unit/2) / unit }

func (e *ebiten) Step() (time.Duration, bool) {
	if e.steps >= e.due {
		return 0, false
	}
	return e.pay(e.scale.of(e.period.take()))
}

func (e *ebiten) Clone() Loop { return clone(e) }

// usualFrame is a running mean of frame times that a hitch does not disturb.
type usualFrame struct {
	length   time.Duration
	spread   time.Duration // how far from length a frame usually is
	weight   time.Duration // how many frames the means are over
	patience int           // how many more odd frames in a row will be left out
	shifted  bool          // one was left out, so the rhythm may have lost its place
}

// usualFrames is the most weight, and the most patience.
const usualFrames = 8

func (u *usualFrame) known() bool { return u.weight >= 3 }

func (u *usualFrame) learn(measured time.Duration) {
	off := (measured - u.length).Abs()
	short := 2*measured < u.length
	odd := off > max(u.length/4, 6*u.spread) || short && u.patience < usualFrames
	switch {
	case u.weight < usualFrames:
		if short || measured > 2*u.length {
			u.weight = 0 // the first frames of a run are no guide
		}
	case !odd:
		u.patience = usualFrames
	case u.patience > 0:
		u.patience--
		u.shifted = true
		return
	}
	u.weight = min(u.weight+1, usualFrames)
	u.length += (measured - u.length) / u.weight
	u.spread += (off - u.spread) / u.weight
}
