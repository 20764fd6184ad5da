package scene

import (
	"math"
	"slices"
	"time"

	"ticklab/sim/script"
)

// schedule is the frames and steps that a scene is given. A scene cannot change them, so the check
// can work them out beforehand, and then try the scene on variations of them.
type schedule struct {
	lane   string
	frames []frame
}

type frame struct {
	wall time.Duration
	// played is the wall time less what the loop has dropped. Lanes are compared at equal times of this kind.
	played time.Duration
	steps  []time.Duration
	blend  float64
	// extra marks a frame that an experiment has put in. Its values are not compared.
	extra bool
	// A frame may follow a stall, or some time in a hidden tab.
	stalled, hidden bool
}

// instant is a step in which as good as no time passes. Code may divide by it, as it could not by zero.
const instant = time.Microsecond

func duration(seconds float64) time.Duration {
	return time.Duration(math.Round(float64(seconds * 1e9)))
}

// regular returns frames of one step each, up to a time.
func regular(step, until time.Duration) (s schedule) {
	for at := step; at <= until+instant; at += step {
		s.add(step)
	}
	return s
}

// shifted is [regular] with one shorter step, which moves all those after a time by a share of their length.
func shifted(step, until, after time.Duration, share float64) schedule {
	s := regular(step, after)
	s.add(time.Duration(float64(step) * share))
	for s.end() < until {
		s.add(step)
	}
	return s
}

func (s *schedule) add(step time.Duration) {
	at := s.end() + step
	s.frames = append(s.frames, frame{wall: at, played: at, steps: []time.Duration{step}, blend: 1})
}

func (s schedule) end() time.Duration {
	if len(s.frames) == 0 {
		return 0
	}
	return s.frames[len(s.frames)-1].played
}

// until returns the frames up to a time, in seconds.
func (s schedule) until(seconds float64) schedule {
	if after := slices.IndexFunc(s.frames, func(f frame) bool { return f.played > duration(seconds)+instant }); after >= 0 {
		s.frames = s.frames[:after]
	}
	return s
}

func (s schedule) steps() (all []time.Duration) {
	for _, f := range s.frames {
		all = append(all, f.steps...)
	}
	return all
}

// usualStep is the median length of a step.
func (s schedule) usualStep() time.Duration { return median(s.steps()) }

func (s schedule) longestStep() time.Duration { return slices.Max(append(s.steps(), 0)) }

// usualFrame is the mean length of a frame, without the stalls.
func (s schedule) usualFrame() time.Duration {
	var lengths []time.Duration
	var last, sum time.Duration
	for _, f := range s.frames {
		lengths, last = append(lengths, f.wall-last), f.wall
	}
	longest := 3 * median(lengths)
	lengths = slices.DeleteFunc(lengths, func(length time.Duration) bool { return length > longest })
	for _, length := range lengths {
		sum += length
	}
	return max(sum/time.Duration(max(len(lengths), 1)), instant)
}

func median(lengths []time.Duration) time.Duration {
	if len(lengths) == 0 {
		return instant
	}
	return max(slices.Sorted(slices.Values(lengths))[len(lengths)/2], instant)
}

// dropsTime reports whether the loop has fallen behind the wall clock, or has run ahead of it.
func (s schedule) dropsTime() bool {
	const noticeable = 20 * time.Millisecond
	return slices.ContainsFunc(s.frames, func(f frame) bool { return (f.wall - f.played).Abs() > noticeable })
}

// onOneClock returns the same steps under a wall clock that stands still for the time that is dropped.
func (s schedule) onOneClock() schedule {
	s.frames = slices.Clone(s.frames)
	for i, f := range s.frames {
		s.frames[i].wall = f.played
	}
	return s
}

// divide cuts each step at the game times that cuts returns for it, which must rise and lie inside it.
// A frame of one step becomes several frames, since a scene may also change in draw, or read the clock.
func (s schedule) divide(cuts func(from, to time.Duration) []time.Duration) schedule {
	divided := schedule{lane: s.lane}
	var game, lastWall time.Duration
	for _, f := range s.frames {
		var pieces []time.Duration
		for _, step := range f.steps {
			end := game + step
			for _, at := range append(cuts(game, end), end) {
				pieces, game = append(pieces, at-game), at
			}
		}
		if len(f.steps) == 1 {
			left := f.steps[0]
			for _, piece := range pieces[:len(pieces)-1] {
				left -= piece
				extra := frame{wall: max(f.wall-left, lastWall), played: f.played - left, steps: []time.Duration{piece}, blend: f.blend, extra: true}
				divided.frames = append(divided.frames, extra)
			}
			pieces = pieces[len(pieces)-1:]
		}
		f.steps, lastWall = pieces, f.wall
		divided.frames = append(divided.frames, f)
	}
	return divided
}

// cutAt cuts the steps at some game times, which must rise.
func (s schedule) cutAt(times []time.Duration) schedule {
	times = slices.Compact(slices.Clone(times))
	return s.divide(func(from, to time.Duration) []time.Duration {
		first, _ := slices.BinarySearch(times, from+instant)
		last, _ := slices.BinarySearch(times, to-instant)
		return slices.Clip(times[first:max(first, last)])
	})
}

// cutFor ends a step at each event, so that a key is held equally long in every lane.
func (s schedule) cutFor(events []script.Event) schedule {
	var times []time.Duration
	for _, e := range events {
		if e.Type != "pointermove" { // which comes in every frame, and holds nothing
			times = append(times, duration(e.At))
		}
	}
	return s.cutAt(times)
}

// inPieces cuts each step into equal ones.
func (s schedule) inPieces(count time.Duration) schedule {
	return s.divide(func(from, to time.Duration) (cuts []time.Duration) {
		for i := time.Duration(1); i < count; i++ {
			cuts = append(cuts, from+(to-from)*i/count)
		}
		return cuts
	})
}

// padded adds instants, before each step or after it, until there is one step for every so much time.
// That changes the count of steps, and not their length.
func (s schedule) padded(every time.Duration, before bool) schedule {
	var taken time.Duration
	return s.divide(func(from, to time.Duration) []time.Duration {
		count := min(max((to+every/2)/every-taken-1, 0), (to-from)/instant/4)
		taken += count + 1
		if before {
			return instants(from+instant, count)
		}
		// The last one is a little longer, or it would get the input that is due as the next step begins.
		return instants(to-(count+2)*instant, count)
	})
}

func instants(first, count time.Duration) (times []time.Duration) {
	for i := range count {
		times = append(times, first+i*instant)
	}
	return times
}

// clamped drops whatever a step lasts beyond some length.
func (s schedule) clamped(longest time.Duration) schedule {
	s.frames = slices.Clone(s.frames)
	var dropped time.Duration
	for i := range s.frames {
		f := &s.frames[i]
		f.steps = slices.Clone(f.steps)
		for k, step := range f.steps {
			f.steps[k] = min(step, longest)
			dropped += step - f.steps[k]
		}
		f.wall, f.played = f.wall-dropped, f.played-dropped
	}
	return s
}

// differsFrom returns a test for a step that has another length, by more than rounding.
func differsFrom(usual time.Duration) func(time.Duration) bool {
	return func(step time.Duration) bool { return (step - usual).Abs() > instant }
}
