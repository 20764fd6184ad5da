// Package wallhug is a Quake player who runs along a wall, and the server of that game.
// It shows movement whose speed depends on the rate of steps.
package wallhug

import (
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "wallhug", Label: "Quake", Help: "A Quake player runs along a wall, faster than in the open. How much faster depends on the rate.",
	Question: "Who runs fastest along the wall?",
	Settings: []*setting.Setting{angle, route, host, lag, predict, rockets, ticrate, serverLoad},
	Numbers: []scene.Number{
		{Name: "speed", Unit: "units/s"},
		{Name: "distance", Unit: "units"},
		{Name: "commands"},
		{Name: "serverTicks", Optional: true},
		{Name: "delay", Unit: "ms", Optional: true},
		{Name: "drift", Unit: "s", Optional: true},
		{Name: "drops", Optional: true},
		{Name: "corrections", Optional: true},
	},
	MainNumber: "speed",
	Make:       newWallhug,
}
