// Package zone is a Ragnarok server with a firewall that hits once a step. It shows a
// server whose load changes the game.
package zone

import (
	"ticklab/sim/internal/random"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "zone", Label: "Ragnarok server", Help: "Monsters walk through a firewall that hits once in each of a server's steps.",
	Question: "Which server's fire hits most often?",
	Settings: []*setting.Setting{crowd},
	Idle:     setting.Values{"crowd": "0"},
	Numbers: []scene.Number{
		{Name: "hits"},
		{Name: "cpu", Unit: "of 1"},
		{Name: "late", Unit: "ms"},
		{Name: "shortestGap", Unit: "ms"},
		{Name: "longestGap", Unit: "ms"},
	},
	MainNumber: "hits",
	Make: func(v setting.Values) scene.Scene {
		return kit.Tuned(&zone{timetable: kit.Random(v, random.MapEvents)}, v)
	},
}
