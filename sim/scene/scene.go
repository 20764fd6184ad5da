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

// Scene is one lane's copy of a game. It may also be a [Tuner], a [Listener], a
// [Crowd] or a [Warner].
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

// Tuner is a scene whose live settings can change between steps.
type Tuner interface {
	Configure(v setting.Values)
}

// Listener is a scene that takes input.
type Listener interface {
	Input(in Input)
}

// Crowd is a scene whose steps take real time in proportion to how many bodies
// it holds. Runs use the count to bound their work.
type Crowd interface {
	Bodies() int
}

// Warner is a scene that can reach a limit of its own.
type Warner interface {
	// Warning says which limit was reached, or is empty.
	Warning() string
}

// Action is something that a player does.
type Action string

// Tap is a click or a touch on the picture.
const Tap Action = "tap"

// Input is one action by the player.
type Input struct {
	Action Action
	X, Y   float64 // where in the picture, from 0 to 1
}

// View is what a scene needs in order to draw itself.
type View struct {
	Width, Height float64 // CSS pixels
	Blend         float64 // 0 is before the last step, 1 is after it, more is a guess
}

// Pace is how fast a lane has been running over the last second or so.
type Pace struct {
	FPS   float64 // frames a wall second
	Steps float64 // steps a wall second
	Speed float64 // game seconds a wall second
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
	Name     string // as written in a link
	Label    string // as shown in a menu
	Help     string // what happens in it
	Tap      string // what a tap on the picture does, if anything
	Settings []*setting.Setting
	make     func(v setting.Values) Scene
}

// New returns a scene of this kind, at game time zero.
func (k Kind) New(v setting.Values) Scene { return k.make(v) }

// Kinds lists every scene, in menu order.
func Kinds() []Kind {
	return []Kind{wallKind}
}
