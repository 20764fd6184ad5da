package loop

import (
	"math"
	"slices"
	"time"

	"ticklab/sim/internal/random"
	"ticklab/sim/script"
)

// frame is one frame of a trial. Times are in seconds.
type frame struct {
	length float64
	busy   bool // the machine worked all through it, so timers had to wait
	hidden bool // there is no frame at its end, only the timers that have waited
	// events are sent as it begins.
	events []script.Event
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
	steps      int     // in this frame
	steppers   int     // the callbacks that took them
	lastStep   float64 // what update was last given

	blended                    bool // draw was given a number in this frame
	blend, drawnAt, gameAtDraw float64
}

// trial is what a loop did with some frames. Its first frame is at time zero.
type trial struct {
	samples           []sample
	shortest, longest float64 // of the steps above zero, after the first frames
	fault             *script.Fault
	habits            script.Habits
	watches           []script.Watch
}

// play runs the loop in a new page of some age.
func (j *loopJudge) play(age time.Duration, frames []frame) *trial {
	if j.cancelled {
		return &trial{}
	}
	return j.playIn(script.NewProbe(j.engine, j.code, age), frames)
}

// playIn runs a loop that has just been loaded, and closes it.
func (j *loopJudge) playIn(probe *script.Probe, frames []frame) *trial {
	defer probe.Close()
	j.ownUpdate = probe.OwnUpdate()
	t := &trial{shortest: math.Inf(1)}
	wall, stepped := 0.0, false
	// After an event a loop may rightly stop, and another may start it again.
	mayRest := false
	for i, f := range append([]frame{{events: j.opener}}, frames...) {
		for _, e := range f.events {
			probe.Send(duration(wall), e)
			mayRest = i > 0
		}
		wall += f.length
		r := f.runIn(probe, duration(wall))
		if r.Fault != nil {
			t.fault = r.Fault
			return t
		}
		stepped = stepped || r.Steps != nil
		if r.Ended() && !mayRest {
			t.fault = script.IdleFault(stepped, j.ownUpdate)
			break
		}
		t.note(r, wall, j.scale, i > 1)
		if !j.tick() {
			break
		}
	}
	t.habits, t.watches = probe.Habits(), probe.Watches
	return t
}

func duration(seconds float64) time.Duration { return time.Duration(math.Ceil(float64(seconds * 1e9))) }

func (f frame) runIn(probe *script.Probe, at time.Duration) script.Reply {
	switch {
	case f.hidden:
		return probe.Wait(at)
	case f.busy:
		return probe.Frame(at, at)
	}
	return probe.Frame(at, 0)
}

// note adds the sample of a frame. scale is what the loop passes for a second.
func (t *trial) note(r script.Reply, wall, scale float64, pastStart bool) {
	count, seconds := r.Stepped()
	game := t.last().game
	s := sample{
		wall: wall, game: game + seconds/scale, steps: count, steppers: r.Steppers,
		blended: r.Blended, blend: r.Blend, drawnAt: r.DrawnAt / 1000, gameAtDraw: game + r.DrawnAfter/scale,
	}
	for _, steps := range r.Steps {
		s.lastStep = steps.Seconds / scale
		if pastStart && s.lastStep > 0 {
			t.shortest, t.longest = min(t.shortest, s.lastStep), max(t.longest, s.lastStep)
		}
	}
	t.samples = append(t.samples, s)
}

// between returns the samples from one wall time to another.
func (t *trial) between(from, to float64) []sample {
	return slices.DeleteFunc(slices.Clone(t.samples), func(s sample) bool { return s.wall < from || s.wall > to })
}

// stepping returns those of some samples that took a step.
func stepping(samples []sample) []sample {
	return slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return s.steps == 0 })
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
		t.samples[i].lastStep /= factor
		t.samples[i].gameAtDraw /= factor
	}
}
