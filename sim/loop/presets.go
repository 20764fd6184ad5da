package loop

import "ticklab/sim/setting"

// Unity and Bevy both clamp the frame time and feed it to the fixed loop. The clamp
// is their only defence against a spiral: neither has a step limit.
var (
	unityKind = Kind{
		Name: "unity", Label: "Unity", Help: "50 Hz, dt clamped at 1/3 s",
		Family: Engine, Rule: Accumulated, Listing: "fixed",
		Version: "Unity 6", Checked: "An approximation from its manual; the source is closed.",
		Settings: fixedWith(setting.Values{Rate.Name: "50", MaxDT.Name: "333.333333"}),
		Make:     fixedKind.Make,
	}
	// 64 Hz is exact in binary, and far enough from 60 Hz not to beat slowly against it.
	bevyKind = Kind{
		Name: "bevy", Label: "Bevy", Help: "64 Hz, dt clamped at 250 ms",
		Family: Engine, Rule: Accumulated, Listing: "fixed",
		Version: "Bevy 0.19", Checked: fromSource,
		Settings: fixedWith(setting.Values{Rate.Name: "64", MaxDT.Name: "250"}),
		Make:     fixedKind.Make,
	}
)

// fixedWith returns the settings of the fixed loop, with other defaults for some.
func fixedWith(defaults setting.Values) (settings []*setting.Setting) {
	for _, s := range fixedKind.Settings {
		settings = append(settings, s.WithDefault(defaults.Text(s)))
	}
	return settings
}
