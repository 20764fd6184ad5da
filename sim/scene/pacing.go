package scene

import "time"

// span is what was shown during some wall time.
type span struct {
	wall, due, game time.Duration
	steps           int64
	repeated        int64 // frames that took no step
	undrawn         int64 // steps whose picture was never drawn
}

// pacing sums up a lane's frames for a [Watcher]: in all, and second by second,
// so that a readout holds still long enough to be read.
type pacing struct {
	total, second span
	mark          span // the total as the current second began
}

// add counts a frame, and reports whether that completed a second.
func (p *pacing) add(f Frame, game time.Duration) bool {
	t, m := &p.total, p.mark
	if f.Steps == 0 && t.steps > 0 {
		t.repeated++
	}
	t.wall, t.due, t.game = f.Wall, f.Due, game
	t.steps += f.Steps
	t.undrawn += max(f.Steps-1, 0)
	if t.wall-m.wall < time.Second {
		return false
	}
	p.second = span{t.wall - m.wall, t.due - m.due, t.game - m.game, t.steps - m.steps, t.repeated - m.repeated, t.undrawn - m.undrawn}
	p.mark = *t
	return true
}

// rate turns a count into one for each wall second.
func (s span) rate(count int64) float64 { return ratio(float64(count), s.wall.Seconds()) }

// speed is the share of the game time due that was stepped.
func (s span) speed() float64 { return ratio(float64(s.game), float64(s.due)) }

// offSpeed reports whether the game ran at the wrong speed. Any loop may be one
// step out.
func (s span) offSpeed() bool {
	return s.steps > 0 && (s.game-s.due).Abs() > s.due/20+s.game/time.Duration(s.steps)
}
