// Package scene holds the small games that the loops run.
//
// A scene is told only how long each step is. It never knows its loop or its
// clock, so whatever goes wrong in it comes from honest arithmetic.
//
// State must be bit-identical on every processor. Code that changes it wraps each
// product that feeds a sum in float64(), which stops the compiler from fusing the
// two, and does without math.Exp, Sin and their like. Files named *_draw.go
// change no state and are free of both rules.
package scene

import (
	"time"

	"ticklab/sim/display"
	"ticklab/sim/setting"
)

// Scene is one lane's copy of a game. It may have the further abilities that are
// declared in abilities.go.
type Scene interface {
	// Step advances the game by dt, which may be zero.
	Step(dt time.Duration)
	// Draw adds the scene's picture to the list. It changes no state.
	Draw(l *display.List, v View)
	// Status describes how the game is going now.
	Status(p Pace) Status
	// Totals returns the numbers for the report.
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

	Wall time.Duration // when the last frame was shown
	Due  time.Duration // the game time that a perfect loop would have shown then

	Parting Parting
}

// Parting compares a [Peer] with another lane: the nearest earlier one with the
// same loop, or else the nearest later one, or else the first other lane.
type Parting struct {
	From   string // that lane's letter, in capitals; empty if there is none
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
}

// Kind describes one scene.
type Kind struct {
	Name     string   // as written in a link
	Label    string   // as shown in a menu
	Help     string   // what happens in it
	Tap      string   // what a tap on the picture does, if anything
	Keys     []Action // the keys that it takes
	Settings []*setting.Setting
	// Idle holds the values of Settings at which a [Coster] costs nothing.
	Idle setting.Values
	// Make returns a scene at game time zero. The values include the defaults of Settings.
	Make func(v setting.Values) Scene
}

// New returns a scene of this kind, at game time zero.
func (k Kind) New(v setting.Values) Scene { return k.Make(v.WithDefaults(k.Settings)) }

// Kinds lists every scene, in menu order.
func Kinds() []Kind {
	return []Kind{
		wallKind, raceKind, towerKind, diabloKind, wallhugKind, jumpKind, zoneKind,
		gunKind, followKind, scrollKind, inputKind,
	}
}
