package judge

import (
	"math"
	"time"

	"ticklab/sim/internal/random"
	"ticklab/sim/script"
)

// frame is one frame of a trial. Times are in seconds.
type frame struct {
	length float64
	busy   bool // the machine worked all through it, so timers had to wait
}

// steady returns some seconds of frames at a display rate.
func steady(hz, seconds float64) []frame {
	return repeated(frame{length: 1 / hz}, int(math.Round(float64(hz*seconds))))
}

func repeated(f frame, count int) []frame {
	frames := make([]frame, count)
	for i := range frames {
		frames[i] = f
	}
	return frames
}

// uneven returns frames whose lengths lie at random between two, the same on every call.
func uneven(shortest, longest float64, count int) []frame {
	frames := make([]frame, count)
	for i := range frames {
		frames[i].length = shortest + float64((longest-shortest)*random.New(1, random.Named("check.frames")).At(int64(i)))
	}
	return frames
}

// sample is where a loop stood after a frame.
type sample struct {
	wall, game float64
	steps      int // in this frame

	blended                    bool // draw was given a number in this frame
	blend, drawnAt, gameAtDraw float64
}

// trial is what a loop did with some frames. Its first frame is at time zero.
type trial struct {
	samples           []sample
	shortest, longest float64 // of the steps above zero, after the first frames
	fault             *script.Fault
}

// play runs the loop in a new page of some age.
func (j *loopJudge) play(age time.Duration, frames []frame) *trial {
	t := &trial{shortest: math.Inf(1)}
	if j.cancelled {
		return t
	}
	probe := script.NewProbe(j.engine, j.code, age)
	defer probe.Close()
	wall, game, stepped := 0.0, 0.0, false
	for i, f := range append([]frame{{}}, frames...) {
		wall += f.length
		at, free := time.Duration(math.Ceil(float64(wall*1e9))), time.Duration(0)
		if f.busy {
			free = at
		}
		r := probe.Frame(at, free)
		if r.Fault != nil {
			t.fault = r.Fault
			return t
		}
		count, seconds := r.Stepped()
		stepped = stepped || count > 0
		if r.Ended() {
			t.fault = script.IdleFault(stepped, probe.OwnUpdate())
			return t
		}
		t.samples = append(t.samples, sample{
			wall: wall, game: game + seconds/j.scale, steps: count,
			blended: r.Blended, blend: r.Blend, drawnAt: r.DrawnAt / 1000, gameAtDraw: game + r.DrawnAfter/j.scale,
		})
		game += seconds / j.scale
		for _, s := range r.Steps {
			if i > 1 && s.Seconds > 0 {
				t.shortest, t.longest = min(t.shortest, s.Seconds/j.scale), max(t.longest, s.Seconds/j.scale)
			}
		}
		j.ownUpdate = probe.OwnUpdate()
		if !j.tick() {
			break
		}
	}
	return t
}

// last returns the final sample, or nothing.
func (t *trial) last() sample {
	if len(t.samples) == 0 {
		return sample{}
	}
	return t.samples[len(t.samples)-1]
}

// settled returns the samples after a loop has had time to fill any history that it keeps.
func (t *trial) settled() []sample { return t.samples[len(t.samples)*2/5:] }

// pace is how much game time went by in some wall time.
type pace struct{ game, wall float64 }

func (p pace) speed() float64 {
	if p.wall <= 0 {
		return 0
	}
	return p.game / p.wall
}

// paceOf measures from the first frame that stepped to the last. Just after a step little
// time is owed, so even a few long steps give the true speed.
func paceOf(samples []sample) pace {
	first, last := -1, -1
	for i, s := range samples {
		if s.steps > 0 {
			last = i
			if first < 0 {
				first = i
			}
		}
	}
	if len(samples) > 0 && last-first < len(samples)/2 {
		first, last = 0, len(samples)-1 // it hardly stepped
	}
	if first < 0 {
		return pace{}
	}
	return pace{samples[last].game - samples[first].game, samples[last].wall - samples[first].wall}
}

func (t *trial) pace() pace { return paceOf(t.settled()) }

func (t *trial) mostSteps() (most int) {
	for _, s := range t.settled() {
		most = max(most, s.steps)
	}
	return most
}

// lagSpread is how widely the game's time varies against the wall time of some frames before.
func (t *trial) lagSpread(framesBefore int) float64 {
	samples := t.settled()
	low, high := math.Inf(1), math.Inf(-1)
	for i := 1; i < len(samples); i++ {
		lag := samples[i-framesBefore].wall - samples[i].game
		low, high = min(low, lag), max(high, lag)
	}
	return high - low
}

// rescale divides game time by a factor, as later trials do while they are played.
func (t *trial) rescale(factor float64) {
	t.shortest /= factor
	t.longest /= factor
	for i := range t.samples {
		t.samples[i].game /= factor
		t.samples[i].gameAtDraw /= factor
	}
}
