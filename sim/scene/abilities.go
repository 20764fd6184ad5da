package scene

import (
	"time"

	"ticklab/sim/setting"
)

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

// Judge is a scene whose verdict its author has worded, and which a report therefore gives.
type Judge interface {
	// Verdict returns nil until there is one.
	Verdict() *Verdict
}

// Verdict is what a [Judge] says. Treat it as read-only.
type Verdict struct {
	Text string `json:"text"`
	OK   *bool  `json:"ok,omitempty"` // nil if it is neither good nor bad
}

// Poller is a scene that, like a real game, looks at the outside world once a
// frame: at its input devices, or at a network. What it finds is input, so its
// state may depend on the frames.
type Poller interface {
	// Poll is called as a frame begins, after any [Input] and before any step.
	Poll(wall time.Duration)
}

// Watcher is a scene that measures what was shown, such as repeated pictures.
// What it keeps must stay out of its hash.
type Watcher interface {
	// Shown is called as a frame ends.
	Shown(f Frame)
}

// Frame is what a [Watcher] is told.
type Frame struct {
	Wall  time.Duration // when it was shown
	Due   time.Duration // the game time that a perfect loop would have shown
	Steps int64
	Blend float64 // as in [View]
}

// Coster is a scene whose steps and pictures load the machine. On the real clock
// the work is really done, so its [Kind] must say how to stop it.
type Coster interface {
	// StepCost returns the work of the step just taken.
	StepCost() time.Duration
	// DrawCost returns the work of drawing the scene as it is now.
	DrawCost() time.Duration
}

// Peer is a scene whose lanes stand for the clients of one multiplayer game.
type Peer interface {
	// PartedFrom returns the first game time at which this scene's state differed
	// from that of another of its kind, among the times that both have reached.
	// It is asked in every frame, so it must not allocate.
	PartedFrom(other Scene) (at time.Duration, parted bool)
}

// Misser is a scene that remembers its misses.
type Misser interface {
	// Misses returns the newest ones, newest first.
	Misses() []Miss
	// MissAt returns the one whose mark is under a tap on a picture of this size.
	MissAt(tap Input, width, height float64) (Miss, bool)
}

// Miss is a shot that passed through the wall. Positions are those of its centre,
// in px from the wall's centre.
type Miss struct {
	Step     int64 // the step that carried it past, counted from 1
	DT       time.Duration
	From, To float64 // where it was before that step, and after

	Speed, Wall, Size float64 // the settings at the time
}
