// Package race is a gryphon that races a perfect ghost. It shows a game that runs at the
// wrong speed.
package race

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "race", Label: "Gryphon race", Help: "A gryphon races the ghost of one that keeps perfect time.",
	Question: "Which one keeps up with the ghost?",
	Settings: []*setting.Setting{turbo, raceSpeed, burden},
	Idle:     setting.Values{"turbo": "on"},
	Numbers: []scene.Number{
		{Name: "distance", Unit: "px"},
		{Name: "behind", Unit: "px"},
	},
	MainNumber: "behind",
	Make:       func(v setting.Values) scene.Scene { return kit.Tuned(&race{}, v) },
}
