// Package duel is two players and the network between them. It shows what each way of
// hiding lag costs, and what a machine's loop does to the other player.
//
// The lane's machine and loop are yours. The server and the other player run on wall time,
// and are brought up to date as each of your frames begins.
//
//	game.go     the rules, which every machine shares
//	wire.go     packets, with their lag and loss
//	players.go  who presses the keys: the reader, the autopilot and the other player
//	machine.go  a player's computer and its screen
//	server.go   the server, and client.go its clients
//	peer.go     lockstep and rollback
//	measure.go  what the readout and the report say
package duel

import (
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "duel", Label: "Network duel", Help: "Two players run and shoot, with a network between them. Each screen shows a different moment.",
	Question: "Which one would you rather play?",
	Tap:      "Shoot there",
	Keys:     []scene.Action{scene.Left, scene.Right, scene.Jump, scene.Fire},
	Aim:      aimTap,
	Settings: []*setting.Setting{netcode, lag, loss, lagJitter, buffer, compensate, inputDelay, ticrate, serverLoad},
	Tall:     true,
	Ignores:  ignores,
	Numbers: []scene.Number{
		{Name: "response", Unit: "ms"},
		{Name: "snapback", Unit: "px"},
		{Name: "shots"},
		{Name: "hits"},
		{Name: "pace", Unit: "of 1"},
		{Name: "theirPace", Unit: "of 1"},
		{Name: "burst", Label: "Most packets at once"},
		{Name: "behind", Unit: "ms", Optional: true},
		{Name: "starved", Unit: "of 1", Optional: true},
		{Name: "covered", Label: "Hits behind cover", Optional: true},
		{Name: "rollback", Unit: "steps", Optional: true},
		{Name: "desynced", Unit: "steps", Optional: true},
	},
	MainNumber: "response",
	Sweep:      scene.SweepHint{Setting: "lag", Values: "0,100,200,400"},
	Make:       newDuel,
}
