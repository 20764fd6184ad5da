package clock

import (
	"time"

	"ticklab/sim/internal/random"
	"ticklab/sim/setting"
)

// Load is the work that a machine does in a frame, besides the game's steps.
// The model clock adds it to simulated time; the real clock spends it.
type Load struct {
	steady, jitter time.Duration
	spike, every   time.Duration
	noise          random.Stream

	frames int64
	last   time.Duration // when the previous frame was
	stall  time.Duration // asked for by Stall, and not yet spent
}

// Configure reads the machine's settings.
func (l *Load) Configure(v setting.Values) {
	l.steady, l.jitter = v.Duration(FrameLoad), v.Duration(Jitter)
	l.spike, l.every = v.Duration(Spike), v.Duration(Every)
	l.noise = random.New(uint64(v.Int(Noise)), random.Jitter)
}

// Stall adds work to the next frame only.
func (l *Load) Stall(d time.Duration) { l.stall += d }

// Frame returns the work in the next frame, which happens at the given time.
// Configure must have been called.
func (l *Load) Frame(at time.Duration) time.Duration {
	work := l.steady + l.stall + time.Duration(float64(l.jitter)*l.noise.At(l.frames))
	if at/l.every > l.last/l.every {
		work += l.spike
	}
	l.frames, l.last, l.stall = l.frames+1, at, 0
	return work
}
