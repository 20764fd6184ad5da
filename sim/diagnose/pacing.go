package diagnose

import (
	"fmt"
	"math"
	"time"

	"ticklab/sim/clock"
)

// unevenPacing finds frames that keep changing length by enough to see.
func (in *inspection) unevenPacing() *Finding {
	const (
		leastMs    = 4   // a smaller change is hard to see at any rate
		leastRatio = 1.4 // as is a small one among long frames; 33 ms after 50 is not
		leastShare = 0.2 // fewer are hitches, and not the pacing
	)
	var jolts, pairs, size float64
	isJolt := make([]bool, len(in.frames))
	for i := 1; i < len(in.frames); i++ {
		if in.explained[i] || in.explained[i-1] {
			continue
		}
		short, long := ms(min(in.frames[i-1], in.frames[i])), ms(max(in.frames[i-1], in.frames[i]))
		pairs++
		if long-short > max(leastMs, 1.01*in.timerTick) && long > leastRatio*short {
			jolts++
			isJolt[i] = true
			size += min(long-short, 250) // so that one stall does not decide the mean
		}
	}
	if jolts < 10 || jolts < leastShare*pairs && !in.missesRefreshes {
		return nil
	}
	cure := in.measure(Cure{
		Advice: "Average dt, which evens out the steps but not when frames are shown. For that, cap the game at a rate that it can hold.",
		Loop:   variableLoop, Settings: "smooth=12",
	}, wobble)
	cure.ShowsAt = time.Duration(in.secondsAt(densest(isJolt)) * 1e9)
	mean, _ := in.meanBetween(0, in.perMille(990))
	// Without vsync the frames would be the same, but both lanes would tear.
	shown := example(cure, "scene=scroll&vsync=adaptive&hz=360&load=%s&jitter=%s",
		within(clock.FrameLoad, math.Round(in.perMille(100))), within(clock.Jitter, math.Ceil(in.perMille(900)-in.perMille(100))))
	if period := in.refresh.period; period > 0 && mean > 1.02*period {
		shown = example(cure, "scene=scroll&hz=%s&load=%s", within(clock.Hz, math.Round(1000/period)), within(clock.FrameLoad, rounded(mean, 10)))
	}
	return &Finding{
		Kind: "uneven-pacing", Cure: cure, Example: shown,
		Evidence: fmt.Sprintf("%.0f%% of frames differ sharply from the one before, by %.1f ms on average.", 100*jolts/pairs, size/jolts),
		Figures:  map[string]float64{"share": rounded(jolts/pairs, 1000), "changeMs": rounded(size/jolts, 1000)},
	}
}

// densest returns the first frame of the block of frames that has the most marks.
func densest(marked []bool) (first int) {
	const block = 60
	most := 0
	for start := 0; start < len(marked); start += block {
		count := 0
		for _, mark := range marked[start:min(start+block, len(marked))] {
			if mark {
				count++
			}
		}
		if count > most {
			first, most = start, count
		}
	}
	return first
}
