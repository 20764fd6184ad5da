// Package tower is a tower defence game. It shows clients whose games part because
// their steps differ.
package tower

import (
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = game.Kind{
	Name: "tower", Label: "Tower defence", Help: "Creeps graze a tower's range. A long step can carry one past it unseen.",
	Question: "Which tower lets monsters slip past?",
	Settings: []*setting.Setting{kit.Collide, graze},
	Numbers: []game.Number{
		{Name: "killed"},
		{Name: "leaked"},
	},
	MainNumber: "leaked",
	Make:       func(v setting.Values) game.Scene { return kit.Tuned(&tower{}, v) },
}
