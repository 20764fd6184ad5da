package sim

import (
	"math"
	"strconv"
	"strings"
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
	// OffSpeed says that the game runs faster or slower than its time scale asks for.
	OffSpeed bool
}

// Readouts describes each lane at the given wall time.
func (r *Run) Readouts(now time.Duration) []Readout {
	all := make([]Readout, len(r.lanes))
	for i, l := range r.lanes {
		pace := r.pace(l, now)
		all[i] = Readout{
			Lane: l.name, Pace: pace, Status: l.scene.Status(pace),
			Frames: l.frames, Waiting: max(now-l.recent.last, 0), Spiralling: l.recent.spiralling(), Dropping: l.recent.dropping(),
			OffSpeed: l.frames > 1 && offSpeed(pace, l.timeScale),
		}
	}
	return all
}

func (r *Run) pace(l *lane, now time.Duration) scene.Pace {
	p := l.recent.rates(now)
	if l.recent.spiralling() {
		// By its own timestamps the game keeps up, but each frame shows ever older news.
		if f := l.recent.back(0); f.StepWork > f.Stepped && f.Refresh > 0 {
			slowed := float64(f.Stepped) / float64(f.StepWork+f.DrawWork) / l.timeScale
			p.Speed, p.Steps = p.Speed*slowed, p.Steps*slowed
		}
	}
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
	if count > 1 && h.trace.first == 0 {
		count-- // the first frame's length says when the run began, not how fast it goes
	}
	for age := 0; age < count && wall < time.Second; age++ {
		f := h.back(age)
		frames, steps, wall, game = frames+1, steps+f.Steps, wall+f.Took, game+f.Stepped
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
		if h.back(age).Steps <= h.back(age+1).Steps {
			return false
		}
	}
	return h.back(0).Steps > 2*frames
}

func (h *history) dropping() bool {
	for age := range h.len() {
		if f := h.back(age); f.Dropped < h.back(0).Dropped {
			return true
		} else if h.last-f.At > time.Second {
			break
		}
	}
	return false
}

func offSpeed(p scene.Pace, want float64) bool {
	slack := 0.06 // one late frame in a second is not worth a mention
	if p.Steps > 0 {
		slack += 1 / p.Steps // over one second, a loop is always up to one step out
	}
	return math.Abs(p.Speed/want-1) > min(slack, 0.5)
}

// Figure writes a rate for a readout: whole from 10 up, and below that with a
// decimal if it has one.
func Figure(x float64) string {
	if x >= 9.95 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strings.TrimSuffix(strconv.FormatFloat(x, 'f', 1, 64), ".0")
}

// Percent writes a ratio for a readout.
func Percent(ratio float64) string { return Figure(100*ratio) + "%" }
