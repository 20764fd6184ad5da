// Package input is a character that the player steers. It shows presses that no step
// sees, and presses that two steps see.
package input

import (
	"ticklab/sim/internal/random"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "input", Label: "Input", Help: "Presses are read once a frame and used in a step. The two do not always pair up.",
	Question: "Which one jumps once for every press?",
	Tap:      "Jump, and walk there",
	Keys:     []scene.Action{scene.Left, scene.Right, scene.Jump},
	Settings: []*setting.Setting{latch, taps},
	Numbers: []scene.Number{
		{Name: "pressed"},
		{Name: "seen"},
		{Name: "lost"},
		{Name: "doubled"},
		{Name: "delay", Unit: "ms"},
		{Name: "drawDelay", Unit: "ms"},
		{Name: "position", Unit: "picture widths"},
	},
	MainNumber: "lost",
	Make: func(v setting.Values) scene.Scene {
		w := &walker{at: kit.Vector{X: 0.5}, was: kit.Vector{X: 0.5}, goal: 0.8, facing: 1}
		w.button.phase = kit.Random(v, random.Taps).At(0)
		return kit.Tuned(w, v)
	},
}
