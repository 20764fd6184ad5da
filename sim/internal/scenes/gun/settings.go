package gun

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/setting"
)

var (
	cooldown = &setting.Setting{
		Name: "cooldown", Label: "Cooldown", Unit: "ms", Min: 1, Max: 10000, Default: "100", Live: true,
		Slider: setting.Slider{Min: 10, Max: 300, Step: 1},
		Help:   "The game time from one shot to the next.",
	}
	carry = &setting.Setting{
		Name: "carry", Label: "Carry the remainder", Kind: setting.Choice, Options: kit.OffOn, Default: "off", Live: true,
		Help: "Whether the next cooldown counts from when the last ran out, or from the step that noticed.",
	}
)
