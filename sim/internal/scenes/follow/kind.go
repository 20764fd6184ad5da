// Package follow is a camera that chases a player. It shows smoothing that depends on the
// length of a step.
package follow

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "follow", Label: "Camera", Help: "A camera chases a player who warps from pad to pad.",
	Question: "Which camera keeps up with the player?",
	Settings: []*setting.Setting{smoothing, stiffness},
	Numbers: []scene.Number{
		{Name: "camera", Unit: "px"},
		{Name: "lag", Unit: "px"},
		{Name: "lead", Unit: "px"},
		{Name: "overshoot", Unit: "px"},
	},
	MainNumber: "lag",
	Make:       func(v setting.Values) scene.Scene { return kit.Tuned(&follow{target: padGap}, v) },
}
