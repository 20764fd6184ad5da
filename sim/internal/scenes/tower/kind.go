// Package tower is a tower defence game. It shows clients whose games part because
// their steps differ.
package tower

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "tower", Label: "Tower defence", Help: "Creeps graze a tower's range. A long step can carry one past it unseen.",
	Question: "Which tower lets monsters slip past?",
	Settings: []*setting.Setting{kit.Collide, graze},
	Numbers: []scene.Number{
		{Name: "killed"},
		{Name: "leaked"},
	},
	MainNumber: "leaked",
	Make:       func(v setting.Values) scene.Scene { return kit.Tuned(&tower{}, v) },
}
