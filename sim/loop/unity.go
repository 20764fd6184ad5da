package loop

import (
	"time"

	"ticklab/sim/setting"
)

var unityKind = Kind{
	Name: "unity", Label: "Unity", Help: "equal steps, on a clamped dt",
	Words:  func(v setting.Values) string { return rateWords(v) + clampWords(unityClamp(v)) },
	Family: Engine, Rule: Accumulated, Listing: "unity",
	Version: "Unity 6", Checked: "An approximation from its manual; the source is closed.",
	Settings: fixedWith(setting.Values{Rate.Name: "50", MaxDT.Name: "333.333333"}),
	Make:     func() Loop { return &unity{} },
}

// unity is the fixed loop behind Time.maximumDeltaTime. That clamp is never less than
// one step, and a time scale cannot stretch it, so it always bounds a frame's steps.
type unity struct{ fixed }

func (u *unity) Configure(v setting.Values) {
	u.fixed.Configure(v)
	clamp := unityClamp(v)
	u.longest = min(clamp, u.scale.of(clamp))
}

// unityClamp returns Time.maximumDeltaTime as Unity would accept it, or 0 for none.
func unityClamp(v setting.Values) time.Duration {
	if v.Duration(MaxDT) == 0 {
		return 0
	}
	return max(v.Duration(MaxDT), stepLength(v))
}

func (u *unity) Clone() Loop { return clone(u) }
