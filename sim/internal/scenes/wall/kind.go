// Package wall is a gun, a wall and the shots between them. It shows tunnelling: a shot
// that is tested only where each step ends can pass through.
package wall

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "wall", Label: "Wall", Help: "A cannon fires at a king behind a wall. A long step can carry a shot clean through it.",
	Question: "Which one breaks on a slow machine?",
	Tap:      "Fire a shot",
	Settings: []*setting.Setting{kit.Collide, speed, thickness, size, shots},
	Numbers: []scene.Number{
		{Name: "fired"},
		{Name: "blocked"},
		{Name: "tunnelled"},
		{Name: "tunnelledPercent", Label: "Shots that tunnel", Unit: "%", Derive: measuredShare},
		{Name: "formulaPercent", Label: "Formula", Unit: "%", Derive: predictedShare},
	},
	MainNumber: "tunnelledPercent",
	Sweep:      scene.SweepHint{Setting: speed.Name, Values: "200:4000:20", StepOnly: true},
	Make:       newWall,
}

// measuredShare is the percentage of finished shots that tunnelled.
func measuredShare(r scene.Result) (float64, bool) {
	finished := r.Totals["blocked"] + r.Totals["tunnelled"]
	return kit.Ratio(100*r.Totals["tunnelled"], finished), finished > 0
}

// predictedShare is the percentage that max(0, 1 − (wall + size) / (speed × dt))
// predicts, with the run's mean step as dt. It is 0 under swept collision.
func predictedShare(r scene.Result) (float64, bool) {
	v := r.Settings
	if kit.Swept(v) {
		return 0, true
	}
	span := v.Float(thickness) + v.Float(size)
	stride := v.Float(speed) * r.MeanStep
	return 100 * max(0, 1-span/stride), true
}
