package scroll

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
	"ticklab/sim/setting"
)

// scroll is a panning landscape, and a saucer that teleports between two places.
type scroll struct {
	kit.GameTime
	panned kit.Odometer
	period time.Duration
	reset  bool

	saucer, saucerWas float64 // 0 or 1
	teleports         int64

	// What was shown.
	last              game.Frame
	lastShown         float64 // game seconds
	started           bool
	moves             kit.Ring // how far each frame moved, where 1 is exact
	repeated, jumped  int64
	streaks, streaked int64    // frames with the saucer astray, and the last teleport that had one
	streak            kit.Ring // where those frames put it
}

func (s *scroll) Configure(v setting.Values) {
	s.panned.SetSpeed(v.Float(panSpeed), s.Now)
	s.period, s.reset = v.Duration(teleport), v.On(reset)
}

func (s *scroll) Step(dt time.Duration) {
	s.Pass(dt)
	s.saucerWas = s.saucer
	if s.period == 0 || s.Now/s.period == (s.Now-dt)/s.period {
		return
	}
	s.saucer = 1 - s.saucer
	s.teleports++
	if s.reset {
		s.saucerWas = s.saucer
	}
}

func (s *scroll) saucerAt(blend float64) float64 {
	return s.saucerWas + float64((s.saucer-s.saucerWas)*blend)
}

// repeats reports whether a frame of some age showed the picture before it again.
func (s *scroll) repeats(age int) bool { return s.moves.Back(age) < 0.01 }

// jumps reports whether a frame moved much too far, and unlike the frame before. A game
// that is always too fast moves evenly, which is not judder.
func (s *scroll) jumps(age int) bool {
	return age+1 < s.moves.Len() && s.moves.Back(age) > 1.5 && math.Abs(s.moves.Back(age)-s.moves.Back(age+1)) > 0.5
}

func (s *scroll) Shown(f game.Frame) {
	shown := s.ShownSeconds(f.Blend)
	if s.started && f.Due > s.last.Due {
		s.moves.Add((shown - s.lastShown) / (f.Due - s.last.Due).Seconds())
		if s.repeats(0) {
			s.repeated++
		} else if s.jumps(0) {
			s.jumped++
		}
	}
	s.last, s.lastShown, s.started = f, shown, s.Now > 0

	if at := s.saucerAt(f.Blend); min(math.Abs(at), math.Abs(at-1)) > 0.01 {
		if s.streaked != s.teleports {
			s.streaked = s.teleports
			s.streak.Clear()
		}
		s.streaks++
		s.streak.Add(at)
	}
}

func (s *scroll) Totals() map[string]float64 {
	return map[string]float64{
		"distance": s.panned.At(s.Now.Seconds()), "repeated": float64(s.repeated), "jumped": float64(s.jumped),
		"teleports": float64(s.teleports), "streaks": float64(s.streaks),
	}
}

func (s *scroll) Hash() uint64 {
	return uint64(digest.New().Ints(int64(s.Now), s.teleports).Floats(s.panned.At(s.Now.Seconds())))
}

func (s *scroll) Clone() game.Scene { return kit.CopyOf(s) }
