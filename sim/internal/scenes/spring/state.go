package spring

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Energies, as shares of the start.
const (
	// explosion is where the cart swings three times as far as it was pulled, and so
	// leaves the picture. The arithmetic goes on.
	explosion = 9.0
	// ceiling is where the arithmetic stops. No step from below it can overflow.
	ceiling = 1e100
)

// spring is one cart on one spring.
type spring struct {
	kit.GameTime
	law
	integrator string
	method     method
	frequency  float64 // Hz

	releasedAt time.Duration
	at, was    motion
	past       past
}

func newSpring(v setting.Values) scene.Scene {
	s := &spring{law: law{v.Float(damping)}, frequency: v.Float(frequency)}
	s.release()
	return kit.Tuned(s, v)
}

func (s *spring) Configure(v setting.Values) {
	s.integrator = v.Text(integrator)
	s.method = methods[s.integrator]
}

func (s *spring) Input(in scene.Input) {
	if in.Action == scene.Tap {
		s.release()
	}
}

func (s *spring) release() {
	s.releasedAt, s.at, s.was = s.Now, released, released
	s.past = newPast(s.frequency)
}

// age is the game time since the release.
func (s *spring) age() time.Duration { return s.Now - s.releasedAt }

// radians turns game seconds into the time of a [motion].
func (s *spring) radians(seconds float64) float64 {
	return float64(2 * math.Pi * s.frequency * seconds)
}

// exactAt returns the true motion, so many game seconds after the release.
func (s *spring) exactAt(seconds float64) motion { return s.exact(s.radians(seconds)) }

// longestStep returns the game seconds of the longest step that keeps the swing bounded.
func (s *spring) longestStep() float64 { return s.limit(s.method) / s.radians(1) }

func (s *spring) Step(dt time.Duration) {
	s.Pass(dt)
	s.was = s.at
	if s.at.energy() < ceiling {
		s.at = s.method(s.law, s.at, s.radians(dt.Seconds()))
	}
	s.past.add(s.age(), dt, s.at)
}

func (s *spring) Totals() map[string]float64 {
	off := s.at.plus(-1, s.exactAt(s.age().Seconds()))
	return map[string]float64{"energy": min(s.at.energy(), ceiling), "error": math.Sqrt(min(off.energy(), ceiling))}
}

func (s *spring) Hash() uint64 {
	return uint64(digest.New().Ints(int64(s.Now), int64(s.releasedAt)).Floats(s.at.x, s.at.v))
}

func (s *spring) Clone() scene.Scene { return kit.CopyOf(s) }
