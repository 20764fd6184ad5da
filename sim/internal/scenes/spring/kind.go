// Package spring is a mass on a spring, beside its exact solution. It shows which
// integrators gain or lose energy, and that each has a longest step at which it is stable.
package spring

import (
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Kind describes the scene.
var Kind = scene.Kind{
	Name: "spring", Label: "Spring", Help: "A cart swings on a spring, beside the exact answer. A long step can blow it up.",
	Question: "Which spring survives a long frame?",
	Tap:      "Pull the cart back and let it go",
	Settings: []*setting.Setting{integrator, frequency, damping},
	Numbers: []scene.Number{
		{Name: "energy", Unit: "× the start"},
		{Name: "error", Unit: "× the first stretch"},
		{Name: "energyPercent", Label: "Energy, up to an explosion", Unit: "%", Derive: energyPercent},
	},
	MainNumber: "energyPercent",
	Sweep:      scene.SweepHint{Setting: frequency.Name, Values: "1:10:10", StepOnly: true},
	Make:       newSpring,
}

// energyPercent stops at an explosion, so that one cannot flatten the rest of a sweep.
func energyPercent(r scene.Result) (float64, bool) {
	return 100 * min(r.Totals["energy"], explosion), true
}
