// Package jump is a player who jumps at a ledge. It shows the error of each integrator.
package jump

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "jump", Label: "Jump", Help: "A player jumps at a ledge. How high depends on the length of a step.",
	Question: "Which one clears the ledge?",
	Tap:      "Jump now",
	Settings: []*setting.Setting{integrator, ledge, takeoff, gravity},
	Numbers: []scene.Number{
		{Name: "apex", Unit: "units"},
		{Name: "ideal", Unit: "units"},
		{Name: "jumps"},
		{Name: "cleared"},
	},
	MainNumber: "apex",
	Make:       func(v setting.Values) scene.Scene { return kit.Tuned(&jump{resting: jumpRest}, v) },
}
