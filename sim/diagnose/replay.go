package diagnose

import (
	"math"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

// picture is what one frame showed. Times are in ms of wall time.
type picture struct {
	at    float64 // when it was drawn
	shows float64 // the moment of the game that is in it
	moved float64 // how far that is past the moment in the picture before
}

// replay plays frames through a loop, with no scene. The first frame begins at start,
// which decides where the frames fall between the loop's steps.
func (p *progressMeter) replay(frames []time.Duration, start time.Duration, kind loop.Kind, v setting.Values) (r Row) {
	l, short := kind.New(v), newShortcut(kind, v)
	scale, reader := v.Float(loop.TimeScale), clock.NewReader(v)
	misread := v.Duration(clock.Timer) + 2*v.Duration(clock.Wobble) // the most by which a frame can seem shorter
	now := start
	var hidden time.Duration // wall time that the shortcut has kept from the loop
	var before picture
	var step, compared float64 // the last step's length, and the pictures compared with the one before
	for i, length := range frames {
		if !p.tick(i, len(frames)) {
			return r
		}
		now += length
		steps, saved := short.skip(length - misread)
		hidden += saved
		if !l.Frame(max(reader.Read(now)-hidden, l.Account().Wall)) {
			r.Declined++
			continue
		}
		for dt, ok := l.Step(); ok && p.tick(i, len(frames)); dt, ok = l.Step() {
			step = ms(dt) / scale
			steps++
			r.longestStep = max(r.longestStep, step)
		}

		account := l.Account()
		drawnBack := float64((1 - l.Blend()) * step) // interpolation draws a moment before the last step
		r.DelayMs += ms(account.Owed)/scale + drawnBack
		current := picture{at: ms(now), shows: ms(account.Game)/scale + ms(hidden) - drawnBack}
		current.moved = current.shows - before.shows
		// Nothing moves before the first step, so there is no error to measure until then.
		if r.Steps > 0 {
			r.addError(before, current)
			compared++
			if r.firstHiccup == 0 && steps != 1 && ms(length) < 1.5*step {
				r.firstHiccup = now
			}
		}
		r.count(steps)
		before = current
	}
	account := l.Account()
	r.DroppedMs = ms(account.Wall) - ms(account.Game+account.Owed)/scale
	r.DelayMs /= max(float64(r.Frames), 1)
	r.MeanErrorMs /= max(compared, 1)
	r.wobble /= max(compared, 1)
	for _, figure := range []*float64{&r.DroppedMs, &r.DelayMs, &r.MeanErrorMs, &r.MaxErrorMs} {
		*figure = rounded(*figure, 1000) + 0 // to a µs; adding zero turns -0 into 0
	}
	return r
}

// addError adds to the sums that replay turns into means.
func (r *Row) addError(before, current picture) {
	size := math.Abs(current.moved - (current.at - before.at))
	r.MeanErrorMs += size
	r.MaxErrorMs = max(r.MaxErrorMs, size)
	r.wobble += math.Abs(current.moved - before.moved)
}

func (r *Row) count(steps int64) {
	r.Frames++
	r.Steps += steps
	r.MostSteps = max(r.MostSteps, steps)
	if steps == 0 {
		r.NoStep++
	} else if steps > 1 {
		r.SeveralSteps++
	}
}

// shortcut keeps the cost of a replay in proportion to its frames. A loop with no limit
// takes 93 million steps for a frame of 18 days. They are all alike, so most of them are
// counted and not taken, and the loop is shown a frame that is that much shorter.
type shortcut struct {
	steps float64 // in a batch, which is about a second of game time; 0 is no shortcut
	wall  float64 // the ns that a batch takes
}

func newShortcut(kind loop.Kind, v setting.Values) shortcut {
	limited := v.Duration(loop.MaxDT) > 0 || v.Int(loop.MaxSteps) > 0
	remembers := v.Int(loop.Smooth) > 1 || v.Float(loop.Cap) > 0 // later frames depend on this one's length
	if kind.Name != "fixed" && kind.Name != "semi" || limited || remembers {
		return shortcut{}
	}
	rate := v.Float(loop.Rate)
	steps := math.Ceil(rate)
	batch := steps * 1e9 / rate
	if kind.Rule == loop.Split {
		batch = steps * math.Ceil(1e9/rate) // its steps are whole ns
	}
	return shortcut{steps, batch / v.Float(loop.TimeScale)}
}

// skip returns the steps of a frame that need not be taken, and the wall time that they cover.
func (s shortcut) skip(frame time.Duration) (steps int64, wall time.Duration) {
	const kept = 2 // batches, so that what is left is still a long frame
	if s.steps == 0 || float64(frame) < (kept+1)*s.wall {
		return 0, 0
	}
	batches := math.Floor(float64(frame)/s.wall) - kept
	return int64(batches * s.steps), time.Duration(math.Round(batches * s.wall))
}
