package scene

import (
	"time"

	"ticklab/sim/display"
)

// Scene is one lane's copy of a game. It may also be a [Tuner], [Listener], [Crowd],
// [Warner], [Poller], [Watcher], [Coster], [Peer], [Misser] or [Networked].
type Scene interface {
	// Step advances the game by dt, which may be zero.
	Step(dt time.Duration)
	// Draw adds the scene's picture to the list. It changes no state.
	Draw(l *display.List, v View)
	// Status describes how the game is going now.
	Status(p Pace) Status
	// Totals returns the numbers for the report, in a new map. [Kind.Numbers]
	// describes them.
	Totals() map[string]float64
	// Hash covers the game's state, and nothing about frames.
	Hash() uint64
	// Clone returns a copy that shares nothing that changes.
	Clone() Scene
}

// View is what a scene needs in order to draw itself.
type View struct {
	Width, Height float64 // CSS pixels
	Blend         float64 // 0 is before the last step, 1 is after it, more is a guess
	Pace
}

// Pace is how a lane is running, as seen from outside. Rates cover the last second
// or so. It is for pictures and readouts only.
type Pace struct {
	FPS   float64 // frames a wall second
	Steps float64 // steps a wall second
	Speed float64 // game seconds a wall second
	// Refresh is the display's rate in Hz. Where that is not known, as on the real
	// clock, it is the fastest rate that the run has kept up.
	Refresh float64
	// Tears says that the display changes to a new frame partway through a refresh, as it
	// does with vsync off.
	Tears bool

	Wall time.Duration // when the last frame was shown
	Due  time.Duration // the game time that a perfect loop would have shown then

	Parting Parting
}

// Parting compares a [Peer] with another lane: the nearest earlier one with the
// same loop, or else the nearest later one, or else the first other lane.
type Parting struct {
	From   string // that lane's letter, in capitals; empty if there is none
	Other  Scene  // and its scene, which is only to be read
	Parted bool
	At     time.Duration // game time
}

// Status is a scene's own readout.
type Status struct {
	Label  string // what is counted, such as "missed"
	Value  string // such as "11 of 20"
	Failed bool
	// Why explains the value. It continues a sentence whose subject is the lane:
	// "moves 45 px a step, …".
	Why string

	// Verdict is the score in a stranger's words, such as "9 of 20 went through" or
	// "all blocked". If it is empty, Value and Label stand in for it.
	Verdict string
	// Brief is Why in at most 14 words, with figures that hold still under steady
	// settings. If it is empty, Why stands in for it.
	Brief string
	// Neutral says that the value is neither good nor bad, so it gets no tick.
	Neutral bool

	// WorldSpeed, unless it is 0, replaces [Pace.Speed] in readouts. It is for a world
	// that does not follow the lane's steps, such as one on a remote server.
	WorldSpeed float64
}
