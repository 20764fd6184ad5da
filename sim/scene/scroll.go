package scene

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/setting"
)

var scrollKind = Kind{
	Name: "scroll", Label: "Scrolling", Help: "A landscape pans at a steady speed, so any uneven frame shows as judder.",
	Settings: []*setting.Setting{panSpeed, teleport, reset},
	Make:     func(v setting.Values) Scene { return tuned(&scroll{}, v) },
}

var (
	panSpeed = reworded(speed, "300", "Scrolling speed", "How far the landscape moves in a game second.")
	teleport = &setting.Setting{
		Name: "teleport", Label: "Teleport every", Unit: "s", Max: 60, Least: 0.1, Default: "2", Live: true,
		Slider: setting.Slider{Max: 5, Step: 0.5},
		Help:   "The game time between the saucer's teleports. 0 is no saucer.",
	}
	reset = &setting.Setting{
		Name: "reset", Label: "Reset on teleport", Kind: setting.Choice, Options: offOn, Default: "off", Live: true,
		Help: "Whether a teleport also moves the previous position, from which pictures are blended.",
	}
)

// scroll is a panning landscape, and a saucer that teleports between two places.
type scroll struct {
	gameTime
	panned odometer
	period time.Duration
	reset  bool

	saucer, saucerWas float64 // 0 or 1
	teleports         int64

	// What was shown.
	last              Frame
	lastShown         float64 // game seconds
	started           bool
	moves             ring // how far each frame moved, where 1 is exact
	repeated, jumped  int64
	streaks, streaked int64 // frames with the saucer astray, and the last teleport that had one
	streak            ring  // where those frames put it
}

func (s *scroll) Configure(v setting.Values) {
	s.panned.setSpeed(v.Float(panSpeed), s.now)
	s.period, s.reset = v.Duration(teleport), v.On(reset)
}

func (s *scroll) Step(dt time.Duration) {
	s.pass(dt)
	s.saucerWas = s.saucer
	if s.period == 0 || s.now/s.period == (s.now-dt)/s.period {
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
func (s *scroll) repeats(age int) bool { return s.moves.back(age) < 0.01 }

// jumps reports whether it moved much too far. A game that is always too fast has
// another fault, and does not judder.
func (s *scroll) jumps(age int) bool {
	return age+1 < s.moves.len() && s.moves.back(age) > 1.5 && math.Abs(s.moves.back(age)-s.moves.back(age+1)) > 0.5
}

func (s *scroll) Shown(f Frame) {
	shown := s.shown(f.Blend)
	if s.started && f.Due > s.last.Due {
		s.moves.add((shown - s.lastShown) / (f.Due - s.last.Due).Seconds())
		if s.repeats(0) {
			s.repeated++
		} else if s.jumps(0) {
			s.jumped++
		}
	}
	s.last, s.lastShown, s.started = f, shown, s.now > 0

	if at := s.saucerAt(f.Blend); min(math.Abs(at), math.Abs(at-1)) > 0.01 {
		if s.streaked != s.teleports {
			s.streaked = s.teleports
			s.streak.clear()
		}
		s.streaks++
		s.streak.add(at)
	}
}

func (s *scroll) Totals() map[string]float64 {
	return map[string]float64{
		"distance": s.panned.at(s.now.Seconds()), "repeated": float64(s.repeated), "jumped": float64(s.jumped),
		"teleports": float64(s.teleports), "streaks": float64(s.streaks),
	}
}

func (s *scroll) Hash() uint64 {
	return uint64(digest.New().Ints(int64(s.now), s.teleports).Floats(s.panned.at(s.now.Seconds())))
}

func (s *scroll) Clone() Scene { return copyOf(s) }
