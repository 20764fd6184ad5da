package kit

import "ticklab/sim/setting"

// OffOn are the options of a setting that the page shows as a switch.
var OffOn = []setting.Option{{Name: "off", Label: "Off"}, {Name: "on", Label: "On"}}

// Collide is the setting of every scene that can test for collisions in two ways.
var Collide = &setting.Setting{
	Name: "collide", Label: "Collision", Kind: setting.Choice, Default: "discrete", Live: true,
	Options: []setting.Option{{Name: "discrete", Label: "Discrete"}, {Name: "swept", Label: "Swept"}},
	Help:    "Discrete tests only where a step ends; swept tests the whole path.",
}

// Swept reports whether [Collide] asks for a test of the whole path.
func Swept(v setting.Values) bool { return v.Text(Collide) == "swept" }

// Speed returns the setting "speed" with one scene's default and words. A link's value
// carries over from scene to scene, so its range and unit are the same in all.
func Speed(value, label, help string) *setting.Setting {
	return &setting.Setting{
		Name: "speed", Label: label, Unit: "px/s", Min: 1, Max: 100000, Default: value, Live: true,
		Slider: setting.Slider{Min: 100, Max: 3000, Step: 20},
		Help:   help,
	}
}
