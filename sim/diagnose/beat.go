package diagnose

import (
	"fmt"
	"math"

	"ticklab/sim/clock"
)

// nearly is the share by which two rates may differ and still beat, where more would judder.
const nearly = 0.025

// drift returns how much longer a refresh is than a step, as a share of the step, and
// whether the two are nearly equal.
func (in *inspection) drift() (share float64, nearlyEqual bool) {
	share = in.refresh.period*in.rate/1000 - 1
	return share, math.Abs(share) < nearly
}

// beat finds a refresh rate that is nearly the step rate. The frames slide across the
// step boundaries, and at each crossing one takes two steps, or none.
func (in *inspection) beat() *Finding {
	// Under this, a hiccup is a minute away, and 16.67 ms may only be 60 Hz rounded.
	const least = 0.0003
	drift, nearlyEqual := in.drift()
	step := 1000 / in.rate
	if !nearlyEqual || math.Abs(drift) < max(least, 4*in.refresh.doubt/step) {
		return nil
	}
	hz, does := 1000/in.refresh.period, "takes two steps"
	if drift < 0 {
		does = "takes no step"
	}
	every := 1 / math.Abs(hz-in.rate)
	// This start puts a crossing in the middle of even a short capture.
	crossing := math.Mod(math.Mod(-drift*in.total/2, step)+step, step)
	cure := in.measure(Cure{
		Advice: "Draw between the last two steps. It adds up to one step of delay.",
		Loop:   in.fixedLoop(), Settings: "draw=interpolate",
	}, worstError, crossing)
	return &Finding{
		Kind: "beat", Cure: cure, Example: example(cure, "scene=scroll&hz=%s", within(clock.Hz, rounded(hz, 100))),
		Evidence: fmt.Sprintf("Frames come at %.2f Hz and steps at %g Hz, so about every %.1f s a frame of a fixed loop %s.", hz, in.rate, every, does),
		Figures:  map[string]float64{"refreshHz": rounded(hz, 100), "stepHz": in.rate, "everySeconds": rounded(every, 100)},
	}
}
