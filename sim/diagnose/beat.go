package diagnose

import (
	"fmt"
	"math"

	"ticklab/sim/clock"
)

// nearly is the most by which two rates differ, as a share, and still count as nearly
// equal. Further apart, uneven frames come so often that they are seen as constant
// judder and not as separate hiccups.
const nearly = 0.025

// drift returns how much longer a refresh is than a step, as a share of the step, and
// whether the two are nearly equal.
func (in *inspection) drift() (share float64, nearlyEqual bool) {
	share = in.refresh.period*in.rate/1000 - 1
	return share, math.Abs(share) < nearly
}

// beat finds a refresh rate that is nearly the step rate, such as 59.94 Hz against 60.
// Each frame then leaves a fixed loop a little more time over than the last did. When
// that adds up to a whole step, one frame takes two steps, and the player sees a hiccup.
// If the display is the faster, one frame takes none.
func (in *inspection) beat() *Finding {
	// A smaller drift gives one hiccup a minute at most. It may also be no drift at all:
	// a log with two decimals writes 60 Hz as 16.67 ms, which is 0.02% too long.
	const least = 0.0003
	drift, nearlyEqual := in.drift()
	step := 1000 / in.rate
	noise := 4 * in.refresh.stdError / step // a drift that the error of measuring could explain
	if !nearlyEqual || math.Abs(drift) < max(least, noise) {
		return nil
	}
	hz, does := 1000/in.refresh.period, "takes two steps"
	if drift < 0 {
		does = "takes no step"
	}
	every := 1 / math.Abs(hz-in.rate)
	// A capture may be shorter than the time between hiccups. So that the cure has one to
	// work on, the replay starts with just so much time over that one comes halfway.
	gained := math.Mod(drift*in.total/2, step)
	start := math.Mod(step-gained, step)
	cure := in.measure(Cure{
		Advice: "Draw between the last two steps. It adds up to one step of delay.",
		Loop:   in.fixedLoop(), Settings: "draw=interpolate",
	}, worstError, start)
	return &Finding{
		Kind: "beat", Cure: cure, Example: example(cure, "scene=scroll&hz=%s", within(clock.Hz, rounded(hz, 100))),
		Evidence: fmt.Sprintf("Frames come at %.2f Hz and steps at %g Hz, so about every %.1f s a frame of a fixed loop %s.", hz, in.rate, every, does),
		Figures:  map[string]float64{"refreshHz": rounded(hz, 100), "stepHz": in.rate, "everySeconds": rounded(every, 100)},
	}
}
