// Package stack is a castle of crates, and a cannon to knock it down with. Its solver of
// contacts holds the crates still under short and equal steps, and not under others.
//
// The physics is in body.go, collide.go and solver.go, and knows nothing of the game.
package stack

import (
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "stack", Label: "Stack", Help: "A castle of crates, and a cannon. Long or uneven steps bring it down without a shot.",
	Question: "Whose tower falls on a slow machine?",
	Tap:      "Fire the cannon there",
	Aim:      aim,
	Settings: []*setting.Setting{knock, iterations, warmstart},
	Numbers: []scene.Number{
		{Name: "collapses", Label: "Collapses without a shot"},
		{Name: "sunk", Label: "Crates through the floor"},
		{Name: "shake", Unit: "crates/s"},
		{Name: "down", Label: "Crates down"},
		{Name: "shots"},
	},
	MainNumber: "collapses",
	Sweep:      scene.SweepHint{Setting: iterations.Name, Values: "4,8,16,32", StepOnly: true},
	Make:       newStack,
}
