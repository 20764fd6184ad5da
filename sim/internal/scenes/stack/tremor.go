package stack

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
)

// The mean speeds, in crates a second, at which a castle begins to shake, and stops. They
// differ so that the verdict does not flicker.
const shakesAbove, restsBelow = 0.2, 0.1

// tooLong is about where the default solver cannot hold the tower even under equal steps.
const tooLong = 38 * time.Millisecond

// tremor measures jitter: how fast the crates move, and how long the recent steps were.
type tremor struct {
	mean    float64 // of the fastest crate's speed, over about a second
	shaking bool
	calmFor time.Duration // since a crate last moved fast enough to be seen

	current, previous lengths
	long              lengths // the newest steps, for as far back as all were too long

	// The bars of the chart. Very short steps share one.
	widths, speeds kit.Ring // seconds, and crates a second
	bar            time.Duration
	barSpeed       float64
}

// lengths is the range of the steps in some game time.
type lengths struct{ shortest, longest, sum time.Duration }

func (a lengths) with(b lengths) lengths {
	if a.sum == 0 {
		return b
	}
	return lengths{min(a.shortest, b.shortest), max(a.longest, b.longest), a.sum + b.sum}
}

// uneven allows for the wobble of a browser's timestamps.
func (a lengths) uneven() bool { return a.longest > a.shortest+a.shortest/4 }

// add counts a step, after which the fastest crate had a speed.
func (t *tremor) add(dt time.Duration, speed float64) {
	const remembered, atRest, narrowestBar = 2 * time.Second, time.Second / 2, 8 * time.Millisecond
	t.mean += (speed - t.mean) * dt.Seconds() / (dt.Seconds() + 1)
	t.calmFor += dt
	if speed > restsBelow {
		t.calmFor = 0
	}
	// The mean takes seconds to fall after the crates have come to rest.
	t.shaking = t.calmFor < atRest && (t.mean > shakesAbove || t.shaking && t.mean > restsBelow)

	if t.current.sum >= remembered {
		t.previous, t.current = t.current, lengths{}
	}
	t.current = t.current.with(lengths{dt, dt, dt})
	t.long = t.long.with(lengths{dt, dt, dt})
	if dt < tooLong {
		t.long = lengths{}
	}

	t.bar, t.barSpeed = t.bar+dt, max(t.barSpeed, speed)
	if t.bar >= narrowestBar {
		t.widths.Add(t.bar.Seconds())
		t.speeds.Add(min(t.barSpeed, 1000))
		t.bar, t.barSpeed = 0, 0
	}
}

func (t *tremor) calm() { t.mean, t.shaking = 0, false }

// steps returns the range of the steps of the last few seconds, or since the machine
// became slow if that is less.
func (t *tremor) steps() lengths {
	lately := t.previous.with(t.current)
	if t.long.sum > 4*t.long.longest && t.long.sum < lately.sum {
		return t.long
	}
	return lately
}
