package input

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const (
	walkSpeed  = 0.3             // widths of the picture a second
	hopSpeed   = 5.5             // heights of the picture a second
	hopGravity = 36.0            // so that a hop is over in 0.3 s, before the next press
	handOver   = 4 * time.Second // without input, after which the scene plays itself again
)

// walker is a character that walks, and hops once for each press
// that a step sees.
type walker struct {
	kit.GameTime
	button button

	left, right bool
	manual      bool
	touched     time.Duration // the wall time of the player's last action
	goal        float64

	at, was         kit.Vector // x from 0 to 1; y up from 0
	rising, facing  float64
	blended, frames float64  // ms by which blending has held pictures back, and their count
	held            kit.Ring // the same for each of the newest frames
}

// Configure also starts the readout afresh. Twenty presses take many seconds, for all of
// which it would describe settings that are gone.
func (w *walker) Configure(v setting.Values) {
	w.button.configure(v.On(latch), v.Float(taps))
	w.button.outcomes.Clear()
	w.button.waits.Clear()
	w.held.Clear()
}

func (w *walker) Input(in scene.Input) {
	// An input is delivered by the next frame, so it was made no earlier than the last frame.
	at := max(in.At, w.button.wall)
	if !w.manual {
		w.goal = w.at.X
	}
	w.manual, w.touched = true, at
	switch in.Action {
	case scene.Left:
		w.left = !in.Released
	case scene.Right:
		w.right = !in.Released
	case scene.Tap:
		if in.X >= 0 && in.X <= 1 {
			w.goal = in.X
		}
		w.button.press(at)
	case scene.Jump:
		if !in.Released {
			w.button.press(at)
		}
	}
}

func (w *walker) Poll(wall time.Duration) {
	if w.left || w.right {
		w.touched = wall
	}
	w.manual = w.manual && wall-w.touched < handOver
	w.button.poll(wall, !w.manual)
}

func (w *walker) Step(dt time.Duration) {
	w.Pass(dt)
	w.was = w.at
	seconds := dt.Seconds()
	reach := float64(walkSpeed * seconds)
	switch {
	case w.left && !w.right:
		w.goal = max(w.at.X-reach, 0)
	case w.right && !w.left:
		w.goal = min(w.at.X+reach, 1)
	case !w.manual && w.at.X == w.goal:
		w.goal = 0.5 + math.Copysign(0.3, 0.5-w.at.X)
	}
	w.at.X = min(max(w.goal, w.at.X-reach), w.at.X+reach)
	if w.at.X != w.was.X {
		w.facing = math.Copysign(1, w.at.X-w.was.X)
	}

	if w.button.see() {
		// A press that is seen twice pushes twice, and the hop is too high.
		w.rising = min(float64(max(w.rising, 0)/2)+hopSpeed, 2*hopSpeed)
	}
	fall := float64(hopGravity * seconds)
	w.at.Y = min(w.at.Y+float64((w.rising-float64(fall/2))*seconds), 1)
	w.rising -= fall
	if w.at.Y <= 0 && seconds > 0 {
		w.at.Y, w.rising = 0, 0
	}
}

func (w *walker) Shown(f scene.Frame) {
	w.button.endFrame()
	held := float64((1 - f.Blend) * kit.Millis(w.DT))
	w.held.Add(held)
	w.blended += held
	w.frames++
}

// drawDelay returns the mean ms by which a picture is older than the latest step.
// It is negative for pictures that guess ahead.
func (w *walker) drawDelay() float64 { return kit.Ratio(w.blended, w.frames) }

func (w *walker) Totals() map[string]float64 {
	b := &w.button
	return map[string]float64{
		"pressed": float64(b.pressed), "seen": float64(b.seen), "lost": float64(b.lost), "doubled": float64(b.doubled),
		"delay": kit.Ratio(kit.Millis(b.waited), float64(b.seen-b.repeats)) + w.drawDelay(), "drawDelay": w.drawDelay(), "position": w.at.X,
	}
}

func (w *walker) Hash() uint64 {
	return uint64(digest.New().Ints(int64(w.Now), w.button.seen).Floats(w.at.X, w.at.Y, w.rising))
}

func (w *walker) Clone() scene.Scene { return kit.CopyOf(w) }
