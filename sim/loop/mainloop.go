package loop

import (
	"time"

	"ticklab/sim/setting"
)

var mainLoopKind = Kind{
	Name: "mainloop", Label: "MainLoop.js", Help: "equal steps, keeps its backlog",
	Words:  atRate("keeps its backlog"),
	Family: Engine, Rule: Accumulated, Listing: "mainloop",
	Version: "MainLoop.js 1.0.4", Checked: againstPackage,
	Settings: []*setting.Setting{
		Rate, reworded(MaxSteps, "240", "The most steps that one frame may take; the rest wait for the next. 0 is no limit."),
		TimeScale, Draw.WithDefault("interpolate"), Cap,
	},
	Make: func() Loop { return &mainLoop{} },
}

// mainLoop is the fixed loop with a step limit that drops nothing. The library
// tells the game of its "panic" and leaves the backlog to it, so a game that
// ignores that plays a 10 s stall as 240, 240 and 122 steps.
type mainLoop struct{ fixed }

func (m *mainLoop) Configure(v setting.Values) {
	m.configureLimits(v)
	m.longest = 0
	m.cap.fromNow = true
	m.period.setRate(v.Millionths(Rate))
	m.draw = v.Text(Draw)
}

func (m *mainLoop) Step() (time.Duration, bool) {
	if m.full() {
		return 0, false
	}
	return m.fixed.Step()
}

func (m *mainLoop) Clone() Loop { return clone(m) }
