package lane

import (
	"math"
	"time"

	"ticklab/sim/scene"
)

// Pace describes how the lane is running at a wall time, as far as it alone can tell.
func (l *Lane) Pace(now time.Duration) scene.Pace {
	p := l.Recent.rates(now)
	if l.Recent.Spiralling() {
		// By its own timestamps the game keeps up, but each frame shows ever older news.
		if f := l.Recent.Back(0); f.StepWork > f.Stepped && !l.Machine.Measured() {
			slowed := float64(f.Stepped) / float64(f.StepWork+f.DrawWork) / l.TimeScale
			p.Speed *= slowed
			p.Steps *= slowed
		}
	}
	p.Wall = l.Recent.Last
	p.Due = l.due
	next := l.Machine.Next()
	p.Refresh = next.Refresh
	p.Tears = next.Tears
	return p
}

// OffSpeed reports whether a pace is faster or slower than the time scale asks for.
func (l *Lane) OffSpeed(p scene.Pace) bool {
	slack := 0.06 // one late frame in a second is not worth a mention
	if p.Steps > 0 {
		slack += 1 / p.Steps // over one second, a loop is always up to one step out
	}
	return l.Frames > 1 && math.Abs(p.Speed/l.TimeScale-1) > min(slack, 0.5)
}

// rates averages over the whole frames that cover the last second.
func (h *History) rates(now time.Duration) scene.Pace {
	var frames, steps int64
	var wall, game time.Duration
	count := h.Len()
	if count > 1 && h.Trace.first == 0 {
		count-- // the first frame's length says when the run began, not how fast it goes
	}
	for age := 0; age < count && wall < time.Second; age++ {
		f := h.Back(age)
		frames++
		steps += f.Steps
		wall += f.Took
		game += f.Stepped
	}
	// A lane that is stuck in one long frame must not go on showing its old rate.
	if waiting := now - h.Last; waiting > max(wall, time.Second) {
		return scene.Pace{FPS: 1 / waiting.Seconds()}
	}
	if wall <= 0 {
		return scene.Pace{}
	}
	return scene.Pace{FPS: float64(frames) / wall.Seconds(), Steps: float64(steps) / wall.Seconds(), Speed: float64(game) / float64(wall)}
}

// Spiralling reports whether each of the last few frames took more steps than the one before.
func (h *History) Spiralling() bool {
	const frames = 4 // fewer would also match jitter
	if h.Len() < frames {
		return false
	}
	for age := range frames - 1 {
		if h.Back(age).Steps <= h.Back(age+1).Steps {
			return false
		}
	}
	return h.Back(0).Steps > 2*frames
}

// Dropping reports whether the loop has given up on some time in the last second.
func (h *History) Dropping() bool {
	for age := range h.Len() {
		f := h.Back(age)
		if f.Dropped < h.Back(0).Dropped {
			return true
		}
		if h.Last-f.At > time.Second {
			break
		}
	}
	return false
}
