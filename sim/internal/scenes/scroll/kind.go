// Package scroll is a landscape that pans at a steady speed. It shows judder, tearing, and
// blending across a teleport.
package scroll

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "scroll", Label: "Scrolling", Help: "A landscape pans at a steady speed, so any uneven frame shows as judder.",
	Question: "Which one scrolls smoothly?",
	Settings: []*setting.Setting{panSpeed, teleport, reset},
	Numbers: []scene.Number{
		{Name: "distance", Unit: "px"},
		{Name: "uneven"},
		{Name: "repeated"},
		{Name: "jumped"},
		{Name: "teleports"},
		{Name: "streaks"},
	},
	MainNumber: "repeated",
	Make:       func(v setting.Values) scene.Scene { return kit.Tuned(&scroll{}, v) },
}
