package scene

import (
	"time"

	"ticklab/sim/setting"
)

// offOn are the options of a setting that the page shows as a switch.
var offOn = []setting.Option{{Name: "off", Label: "Off"}, {Name: "on", Label: "On"}}

// reworded returns a shared setting as one scene presents it.
func reworded(s *setting.Setting, value, label, help string) *setting.Setting {
	s = s.WithDefault(value)
	s.Label, s.Help = label, help
	return s
}

// tuned applies a new scene's settings.
func tuned[S interface {
	Scene
	Tuner
}](s S, v setting.Values) Scene {
	s.Configure(v)
	return s
}

// copyOf clones a scene that holds no slice, map or pointer.
func copyOf[S any](s *S) *S {
	c := *s
	return &c
}

func millis(d time.Duration) float64 { return float64(d) / 1e6 }

// ratio is a/b, or 0 while there is nothing to divide by: a report is always finite.
func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// gameTime is how far a scene has been stepped.
type gameTime struct {
	now time.Duration
	dt  time.Duration // of the last step
}

func (g *gameTime) pass(dt time.Duration) { g.now, g.dt = g.now+dt, dt }

// shown returns the game time that a picture stands for, in seconds.
func (g *gameTime) shown(blend float64) float64 {
	return g.now.Seconds() + float64((blend-1)*g.dt.Seconds())
}
