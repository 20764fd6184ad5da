package loop

import (
	"time"

	"ticklab/sim/setting"
)

var quakeKind = Kind{
	Name: "quake", Label: "Quake", Help: "variable dt, capped and clamped",
	Words:  quakeWords,
	Family: Engine, Rule: FrameLength, Listing: "quake",
	Version: "Quake (WinQuake)", Checked: fromSource,
	Settings: []*setting.Setting{Cap.WithDefault("72"), CapBy.WithDefault("now"), MaxDT.WithDefault("100"), FrameRate, TimeScale},
	Make:     func() Loop { return &quake{} },
	Drift: func(v setting.Values) string {
		if v.Float(FrameRate) > 0 {
			return "steps by host_framerate whatever the time"
		}
		return ""
	},
}

func quakeWords(v setting.Values) string {
	step := "variable dt" + clampWords(v.Duration(MaxDT))
	if v.Float(FrameRate) > 0 {
		step = "every step " + millis(v.Duration(FrameRate))
	}
	return step + unlessZero(v, Cap, ", at most ")
}

// FrameRate is the setting that only Quake's loop reads.
var FrameRate = &setting.Setting{
	Name: "framerate", Label: "host_framerate", Unit: "s", Max: 1, Default: "0", Live: true, Rare: true,
	Slider: setting.Slider{Max: 0.05, Step: 0.001},
	Help:   "Quake's host_framerate: the length of every step, whatever the time. 0 is off.",
}

// quake is the rule of Quake's Host_FilterTime: a variable step, no sooner than
// 1/72 s after the last, and between 1 and 100 ms long. If host_framerate is set it
// replaces the step, and the game no longer follows wall time.
type quake struct {
	timekeeper
	forced time.Duration
}

func (q *quake) Configure(v setting.Values) {
	q.configureLimits(v)
	q.forced = q.scale.of(v.Duration(FrameRate))
}

func (q *quake) Step() (time.Duration, bool) {
	if q.steps > 0 {
		return 0, false
	}
	dt := max(q.account.Owed, q.scale.of(time.Millisecond))
	if q.forced > 0 {
		dt = q.forced
	}
	q.drop(q.account.Owed - dt) // negative where the game gains on the wall
	return q.pay(dt)
}

func (q *quake) Clone() Loop { return clone(q) }
