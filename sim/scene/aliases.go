package scene

import "ticklab/sim/scene/game"

// Kind describes one scene, and makes it. See [game.Kind].
type Kind = game.Kind

// Number describes a number that a scene gives. See [game.Number].
type Number = game.Number

// Result is a finished run, from which a number is derived. See [game.Result].
type Result = game.Result

// SweepHint says which sweep shows a scene's fault. See [game.SweepHint].
type SweepHint = game.SweepHint

// Scene is one lane's copy of a game. See [game.Scene].
type Scene = game.Scene

// View is what a scene needs in order to draw itself. See [game.View].
type View = game.View

// Pace is how a lane is running. See [game.Pace].
type Pace = game.Pace

// Parting compares a [Peer] with another lane. See [game.Parting].
type Parting = game.Parting

// Status is a scene's own readout. See [game.Status].
type Status = game.Status

// Action is something that a player does. See [game.Action].
type Action = game.Action

// Input is one action by the player. See [game.Input].
type Input = game.Input

// Tuner is a scene whose settings can change between steps. See [game.Tuner].
type Tuner = game.Tuner

// Listener is a scene that takes input. See [game.Listener].
type Listener = game.Listener

// Crowd is a scene that counts its bodies. See [game.Crowd].
type Crowd = game.Crowd

// Warner is a scene that can reach a limit of its own. See [game.Warner].
type Warner = game.Warner

// Poller is a scene that looks at the outside world once a frame. See [game.Poller].
type Poller = game.Poller

// Watcher is a scene that measures what was shown. See [game.Watcher].
type Watcher = game.Watcher

// Frame is what a [Watcher] is told. See [game.Frame].
type Frame = game.Frame

// Coster is a scene that loads the machine. See [game.Coster].
type Coster = game.Coster

// Peer is a scene whose lanes are clients of one game. See [game.Peer].
type Peer = game.Peer

// Misser is a scene that remembers its misses. See [game.Misser].
type Misser = game.Misser

// Miss is a shot that passed through the wall. See [game.Miss].
type Miss = game.Miss

// The actions. See [game.Tap].
const (
	Tap   = game.Tap
	Left  = game.Left
	Right = game.Right
	Jump  = game.Jump
)
