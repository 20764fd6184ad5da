// Package diablo is a swordsman and a missile. It shows that steps, frames and refreshes
// are three different rates.
package diablo

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "diablo", Label: "Diablo", Help: "A swing shows one picture a step, and a missile tests only the tiles it lands on.",
	Question: "Which one keeps its speed in a crowd?",
	Settings: []*setting.Setting{monsters, firewalls, dormant, missile, kit.Collide, online},
	Idle:     setting.Values{"monsters": "0", "firewalls": "0"},
	Numbers: []scene.Number{
		{Name: "swings"},
		{Name: "awake"},
		{Name: "tiles"},
		{Name: "skippedTiles"},
		{Name: "repeated"},
		{Name: "skippedDraws"},
	},
	MainNumber: "skippedTiles",
	Make:       func(v setting.Values) scene.Scene { return kit.Tuned(&diablo{flight: newFlight}, v) },
}
