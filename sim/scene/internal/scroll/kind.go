// Package scroll is a landscape that pans at a steady speed. It shows judder, and blending
// across a teleport.
package scroll

import (
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = game.Kind{
	Name: "scroll", Label: "Scrolling", Help: "A landscape pans at a steady speed, so any uneven frame shows as judder.",
	Question: "Which one scrolls smoothly?",
	Settings: []*setting.Setting{panSpeed, teleport, reset},
	Numbers: []game.Number{
		{Name: "distance", Unit: "px"},
		{Name: "uneven"},
		{Name: "repeated"},
		{Name: "jumped"},
		{Name: "teleports"},
		{Name: "streaks"},
	},
	MainNumber: "repeated",
	Make:       func(v setting.Values) game.Scene { return kit.Tuned(&scroll{}, v) },
}
