package loop

import (
	"time"

	"ticklab/sim/setting"
)

var lockedKind = Kind{
	Name: "locked", Label: "Frame-locked", Help: "one equal step in every frame",
	Settings: []*setting.Setting{Rate, TimeScale, Cap, CapBy},
	Make:     func() Loop { return &locked{} },
}

// locked takes one step of the same length in every frame:
//
//	step(1 / rate)
//
// It never looks at the time, so it owes and drops nothing, and the game runs as
// fast as frames come.
type locked struct {
	ledger
	stride stride
}

func (l *locked) Configure(v setting.Values) {
	l.ledger.Configure(v)
	l.stride.setRate(v.Millionths(Rate))
}

func (l *locked) Frame(now time.Duration) bool {
	if !l.cap.admits(now) {
		return false
	}
	l.account.Wall, l.steps = now, 0
	return true
}

func (l *locked) Step() (time.Duration, bool) {
	if l.steps > 0 {
		return 0, false
	}
	dt := l.scale.next(l.stride.take())
	l.account.Game += dt
	l.steps++
	return dt, true
}

func (l *locked) Clone() Loop { return clone(l) }
