package loop

import (
	"time"

	"ticklab/sim/setting"
)

var lockedKind = Kind{
	Name: "locked", Label: "Frame-locked", Help: "one equal step in every frame",
	Family: Basic, Rule: FrameLocked, Listing: "locked",
	Settings: []*setting.Setting{Rate, TimeScale, Cap, CapBy},
	Make:     func() Loop { return &locked{} },
	Drift:    func(setting.Values) string { return "takes one step a frame whatever the time" },
}

// locked takes one step of the same length in every frame:
//
//	step(1 / rate)
//
// It never looks at the time, so it owes and drops nothing, and the game runs as
// fast as frames come.
type locked struct {
	timekeeper
	period period
}

func (l *locked) Configure(v setting.Values) {
	l.timekeeper.Configure(v)
	l.period.setRate(v.Millionths(Rate))
}

func (l *locked) Frame(now time.Duration) bool {
	if !l.cap.admits(now) {
		return false
	}
	l.account.Wall = now
	l.steps = 0
	return true
}

func (l *locked) Step() (time.Duration, bool) {
	if l.steps > 0 {
		return 0, false
	}
	dt := l.scale.next(l.period.take())
	l.account.Game += dt
	l.steps++
	return dt, true
}

func (l *locked) Clone() Loop { return clone(l) }
