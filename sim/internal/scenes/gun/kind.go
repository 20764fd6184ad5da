// Package gun is a gun with a cooldown. It shows a timer that is rounded up to whole
// steps.
package gun

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "gun", Label: "Gun", Help: "A gun fires whenever its cooldown has run out, but can only do so in a step.",
	Question: "Which gun fires as fast as it should?",
	Settings: []*setting.Setting{cooldown, carry},
	Numbers: []scene.Number{
		{Name: "shots"},
		{Name: "ideal"},
		{Name: "burst"},
		{Name: "perSecond", Unit: "/s"},
	},
	MainNumber: "perSecond",
	Make:       func(v setting.Values) scene.Scene { return kit.Tuned(&gun{}, v) },
}
