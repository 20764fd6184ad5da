package kit

import (
	"time"

	"ticklab/sim/scene"
)

// Span is what was shown during some wall time.
type Span struct {
	Wall     time.Duration
	Due      time.Duration // the game time that a perfect loop would have stepped
	Game     time.Duration // and that this one did
	Steps    int64
	Repeated int64 // frames that took no step
	Undrawn  int64 // steps whose picture was never drawn
}

// Pacing sums up a lane's frames for a [scene.Watcher]: in all, and second by second,
// so that a readout holds still long enough to be read.
type Pacing struct {
	Total  Span
	Second Span // the last whole second
	mark   Span // the total as the current second began
}

// Add counts a frame that ended at a game time, and reports whether it completed a second.
func (p *Pacing) Add(f scene.Frame, now time.Duration) bool {
	t, m := &p.Total, p.mark
	if f.Steps == 0 && t.Steps > 0 {
		t.Repeated++
	}
	t.Wall, t.Due, t.Game = f.Wall, f.Due, now
	t.Steps += f.Steps
	t.Undrawn += max(f.Steps-1, 0)
	if t.Wall-m.Wall < time.Second {
		return false
	}
	p.Second = Span{t.Wall - m.Wall, t.Due - m.Due, t.Game - m.Game, t.Steps - m.Steps, t.Repeated - m.Repeated, t.Undrawn - m.Undrawn}
	p.mark = *t
	return true
}

// Rate turns a count into one for each wall second.
func (s Span) Rate(count int64) float64 { return Ratio(float64(count), s.Wall.Seconds()) }

// Speed is the share of the game time due that was stepped.
func (s Span) Speed() float64 { return Ratio(float64(s.Game), float64(s.Due)) }

// OffSpeed reports whether the game ran at the wrong speed. It allows 5%, and one
// step more, because even a sound loop may end a second with a step still to take.
func (s Span) OffSpeed() bool {
	return s.Steps > 0 && (s.Game-s.Due).Abs() > s.Due/20+s.Game/time.Duration(s.Steps)
}
