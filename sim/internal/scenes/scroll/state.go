package scroll

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// scroll is a panning landscape, and a saucer that teleports between two places.
type scroll struct {
	kit.GameTime
	panned  kit.Odometer
	period  time.Duration
	reset   bool
	retimed bool // the period is not the default

	saucer, saucerWas float64 // 0 or 1
	teleports         int64

	// What was shown.
	last              scene.Frame
	lastShown         float64 // game seconds
	started           bool
	judder            judder
	share             float64 // of the right distance, by the clock, that the last frame moved
	blends            bool    // some picture lay between two steps, or beyond them
	repeated, jumped  int64
	streaks, streaked int64    // frames with the saucer astray, and the last teleport that had one
	streak            kit.Ring // where those frames put it
}

func (s *scroll) Configure(v setting.Values) {
	s.panned.SetSpeed(v.Float(panSpeed), s.Now)
	s.period, s.reset = v.Duration(teleport), v.On(reset)
	s.retimed = v.Text(teleport) != teleport.Default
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

func (s *scroll) Shown(f scene.Frame) {
	shown := s.ShownSeconds(f.Blend)
	if s.started && f.Due > s.last.Due {
		s.count((shown - s.lastShown) / (f.Due - s.last.Due).Seconds())
		s.judder.add(shown-s.lastShown, f.Wall)
	}
	s.blends = s.blends || f.Blend != 1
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

// count adds a frame to the report's totals, given the share of the right distance that it
// moved. A game that is always too fast never jumps.
func (s *scroll) count(share float64) {
	share = float64(float32(share))
	switch {
	case share < 0.01:
		s.repeated++
	case s.judder.moves.Len() > 0 && share > 1.5 && math.Abs(share-s.share) > 0.5:
		s.jumped++
	}
	s.share = share
}

func (s *scroll) Totals() map[string]float64 {
	return map[string]float64{
		"distance": s.panned.At(s.Now.Seconds()), "repeated": float64(s.repeated), "jumped": float64(s.jumped),
		"uneven": float64(s.judder.total), "teleports": float64(s.teleports), "streaks": float64(s.streaks),
	}
}

func (s *scroll) Hash() uint64 {
	return uint64(digest.New().Ints(int64(s.Now), s.teleports).Floats(s.panned.At(s.Now.Seconds())))
}

func (s *scroll) Clone() scene.Scene { return kit.CopyOf(s) }
