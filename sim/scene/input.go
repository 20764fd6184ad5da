package scene

import "time"

// Action is something that a player does.
type Action string

// The actions. All but Tap and Point are keys, which are pressed and then released.
const (
	Tap   Action = "tap"   // a click or a touch on the picture
	Point Action = "point" // the mouse or a finger has moved, gone down or come up
	Left  Action = "left"
	Right Action = "right"
	Jump  Action = "jump"
	Fire  Action = "fire"
)

// Input is one action by the player. It reaches a scene as the next frame begins.
type Input struct {
	Action   Action
	Released bool          // for a key, or a pointer that is not down
	X, Y     float64       // for a tap or a pointer: where in the picture, from 0 to 1
	At       time.Duration // the wall time at which it happened
}
