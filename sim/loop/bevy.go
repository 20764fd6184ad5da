package loop

import "ticklab/sim/setting"

// Bevy clamps the frame time and feeds it to the fixed loop. The clamp is its only
// defence against a spiral: it has no step limit. 64 Hz is exact in binary, and far
// enough from 60 Hz not to beat slowly against it.
//
// The rule is from virt.rs and fixed.rs in crates/bevy_time/src, at v0.19.1.
var bevyKind = Kind{
	Name: "bevy", Label: "Bevy", Help: "equal steps, on a clamped dt",
	Words:  func(v setting.Values) string { return rateWords(v) + clampWords(v.Duration(MaxDT)) },
	Family: Engine, Rule: Accumulated, Listing: "fixed",
	Version: "Bevy 0.19", Checked: fromSource,
	Settings: fixedWith(setting.Values{Rate.Name: "64", MaxDT.Name: "250"}),
	Make:     fixedKind.Make,
}
