package sim

import (
	"time"

	"ticklab/sim/scene"
)

// Readout describes a lane now: about the last second, not the totals.
type Readout struct {
	Lane string
	scene.Pace
	Status scene.Status

	Frames int64 // played so far
	// Waiting is the wall time since the lane's last frame.
	Waiting time.Duration
	// Spiralling says that each of the last few frames took more steps than the one before.
	Spiralling bool
	// Dropping says that the loop has given up on some time lately.
	Dropping bool
}

// Readouts describes each lane at the given wall time.
func (r *Run) Readouts(now time.Duration) []Readout {
	all := make([]Readout, len(r.lanes))
	for i, l := range r.lanes {
		pace := r.pace(l, now)
		all[i] = Readout{
			Lane: l.name, Pace: pace, Status: l.scene.Status(pace),
			Frames: l.frames, Waiting: max(now-l.recent.last, 0), Spiralling: l.recent.spiralling(), Dropping: l.recent.dropping(),
		}
	}
	return all
}

func (r *Run) pace(l *lane, now time.Duration) scene.Pace {
	p := l.recent.rates(now)
	p.Wall, p.Due, p.Refresh, p.Parting = l.recent.last, l.due, l.refresh, r.parting(l)
	if p.Refresh == 0 {
		for _, other := range r.lanes {
			if other.sleeper == nil {
				p.Refresh = max(p.Refresh, other.recent.fastest)
			}
		}
	}
	return p
}

// rates averages over the whole frames that cover the last second.
func (h *history) rates(now time.Duration) scene.Pace {
	var frames, steps int64
	var wall, game time.Duration
	count := h.len()
	if count > 1 && h.added <= historyLength {
		count-- // the first frame's length says when the run began, not how fast it goes
	}
	for age := 0; age < count && wall < time.Second; age++ {
		f := h.back(age)
		frames, steps, wall, game = frames+1, steps+f.steps, wall+f.took, game+f.game
	}
	// A lane that is stuck in one long frame must not go on showing its old rate.
	if waiting := now - h.last; waiting > max(wall, time.Second) {
		return scene.Pace{FPS: 1 / waiting.Seconds()}
	}
	if wall <= 0 {
		return scene.Pace{}
	}
	return scene.Pace{FPS: float64(frames) / wall.Seconds(), Steps: float64(steps) / wall.Seconds(), Speed: float64(game) / float64(wall)}
}

func (h *history) spiralling() bool {
	const frames = 4 // fewer would also match jitter
	if h.len() < frames {
		return false
	}
	for age := range frames - 1 {
		if h.back(age).steps <= h.back(age+1).steps {
			return false
		}
	}
	return h.back(0).steps > 2*frames
}

func (h *history) dropping() bool {
	for age := range h.len() {
		if f := h.back(age); f.dropped < h.back(0).dropped {
			return true
		} else if h.last-f.at > time.Second {
			break
		}
	}
	return false
}
