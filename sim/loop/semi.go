package loop

import (
	"time"

	"ticklab/sim/setting"
)

var semiKind = Kind{
	Name: "semi", Label: "Semi-fixed", Help: "the frame, cut into short steps",
	Family: Technique, Rule: Split, Listing: "semi",
	Settings: []*setting.Setting{Rate, MaxDT, MaxSteps, TimeScale, Cap, CapBy, Snap, Smooth},
	Make:     func() Loop { return &semi{} },
}

// semi steps through all of a frame's time, in parts of limited length:
//
//	left := now - last
//	for left > 0 {
//		dt := min(left, 1/rate)
//		step(dt)
//		left -= dt
//	}
//
// No step is too long and nothing is left to interpolate, but the last part
// differs from machine to machine, and so does the game.
type semi struct {
	timekeeper
	part time.Duration
}

func (s *semi) Configure(v setting.Values) {
	s.timekeeper.Configure(v)
	s.part = stepLength(v)
}

func (s *semi) Step() (time.Duration, bool) {
	if s.account.Owed < roundingError {
		return 0, false
	}
	if s.full() {
		s.drop(s.account.Owed)
		return 0, false
	}
	return s.pay(min(s.account.Owed, s.part))
}

func (s *semi) Clone() Loop { return clone(s) }
