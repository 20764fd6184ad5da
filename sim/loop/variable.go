package loop

import (
	"time"

	"ticklab/sim/setting"
)

var variableKind = Kind{
	Name: "variable", Label: "Variable dt", Help: "one step as long as the frame",
	Words:  variableWords,
	Family: Basic, Rule: FrameLength, Listing: "variable",
	Settings: []*setting.Setting{MaxDT, TimeScale, Cap, CapBy, Snap, Smooth},
	Make:     func() Loop { return &variable{} },
}

// variable steps once a frame, by however much time has passed:
//
//	step(now - last)
//
// The game keeps its speed on any machine, but a slow machine takes long steps,
// so it does not play the same game.
type variable struct{ timekeeper }

func (v *variable) Step() (time.Duration, bool) {
	if v.steps > 0 {
		return 0, false
	}
	return v.pay(v.account.Owed)
}

func (v *variable) Clone() Loop { return clone(v) }
