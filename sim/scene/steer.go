package scene

import (
	"math"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/random"
	"ticklab/sim/setting"
)

var inputKind = Kind{
	Name: "input", Label: "Input", Help: "Presses are read once a frame and used in a step. The two do not always pair up.",
	Tap:      "Jump, and walk there",
	Keys:     []Action{Left, Right, Jump},
	Settings: []*setting.Setting{latch, taps},
	Make: func(v setting.Values) Scene {
		s := &steer{at: vector{x: 0.5}, was: vector{x: 0.5}, goal: 0.8, facing: 1}
		s.button.phase = random.New(uint64(v.Int(clock.Seed)), random.Taps).At(0)
		return tuned(s, v)
	},
}

var (
	latch = &setting.Setting{
		Name: "latch", Label: "Latch presses", Kind: setting.Choice, Options: offOn, Default: "off", Live: true,
		Help: "Whether a press waits until one step has used it, or lasts for exactly one frame.",
	}
	taps = &setting.Setting{
		Name: "taps", Label: "Automatic presses", Unit: "/s", Max: 20, Least: 0.1, Default: "2", Live: true,
		Slider: setting.Slider{Max: 10, Step: 0.5},
		Help:   "Presses in each wall second while nobody is playing.",
	}
)

const (
	walkSpeed  = 0.3             // widths of the picture a second
	hopSpeed   = 5.5             // heights of the picture a second
	hopGravity = 36.0            // so that a hop is over in 0.3 s, before the next press
	handOver   = 4 * time.Second // without input, after which the scene plays itself again
)

// steer is the input scene: a character that walks, and hops once for each press
// that a step sees.
type steer struct {
	gameTime
	button button

	left, right bool
	manual      bool
	touched     time.Duration // the wall time of the player's last action
	goal        float64

	at, was         vector // x from 0 to 1; y up from 0
	rising, facing  float64
	blended, frames float64 // ms by which blending has held pictures back, and their count
}

func (s *steer) Configure(v setting.Values) { s.button.configure(v.On(latch), v.Float(taps)) }

func (s *steer) Input(in Input) {
	// An input comes with the next frame, so it cannot be older than the last.
	at := max(in.At, s.button.wall)
	if !s.manual {
		s.goal = s.at.x
	}
	s.manual, s.touched = true, at
	switch in.Action {
	case Left:
		s.left = !in.Released
	case Right:
		s.right = !in.Released
	case Tap:
		if in.X >= 0 && in.X <= 1 {
			s.goal = in.X
		}
		s.button.press(at)
	case Jump:
		if !in.Released {
			s.button.press(at)
		}
	}
}

func (s *steer) Poll(wall time.Duration) {
	if s.left || s.right {
		s.touched = wall
	}
	s.manual = s.manual && wall-s.touched < handOver
	s.button.poll(wall, !s.manual)
}

func (s *steer) Step(dt time.Duration) {
	s.pass(dt)
	s.was = s.at
	seconds := dt.Seconds()
	reach := float64(walkSpeed * seconds)
	switch {
	case s.left && !s.right:
		s.goal = max(s.at.x-reach, 0)
	case s.right && !s.left:
		s.goal = min(s.at.x+reach, 1)
	case !s.manual && s.at.x == s.goal:
		s.goal = 0.5 + math.Copysign(0.3, 0.5-s.at.x)
	}
	if s.at.x = min(max(s.goal, s.at.x-reach), s.at.x+reach); s.at.x != s.was.x {
		s.facing = math.Copysign(1, s.at.x-s.was.x)
	}

	if s.button.see() {
		// A press that is seen twice pushes twice, and the hop is too high.
		s.rising = min(float64(max(s.rising, 0)/2)+hopSpeed, 2*hopSpeed)
	}
	fall := float64(hopGravity * seconds)
	s.at.y = min(s.at.y+float64((s.rising-float64(fall/2))*seconds), 1)
	s.rising -= fall
	if s.at.y <= 0 && seconds > 0 {
		s.at.y, s.rising = 0, 0
	}
}

func (s *steer) Shown(f Frame) {
	s.button.endFrame()
	s.blended += float64((1 - f.Blend) * millis(s.dt))
	s.frames++
}

// drawDelay returns the mean ms by which a picture is older than the latest step.
// It is negative for pictures that guess ahead.
func (s *steer) drawDelay() float64 { return ratio(s.blended, s.frames) }

func (s *steer) Totals() map[string]float64 {
	b := &s.button
	return map[string]float64{
		"pressed": float64(b.pressed), "seen": float64(b.seen), "lost": float64(b.lost), "doubled": float64(b.doubled),
		"delay": ratio(millis(b.waited), float64(b.seen-b.repeats)) + s.drawDelay(), "drawDelay": s.drawDelay(), "position": s.at.x,
	}
}

func (s *steer) Hash() uint64 {
	return uint64(digest.New().Ints(int64(s.now), s.button.seen).Floats(s.at.x, s.at.y, s.rising))
}

func (s *steer) Clone() Scene { return copyOf(s) }
