package stack

import (
	"time"

	"ticklab/sim/scene/internal/kit"
)

// The mean speeds, in crates a second, at which a castle begins to shake, and stops. They
// differ so that the verdict does not flicker.
const shakesAbove, restsBelow = 0.2, 0.1

// tooLong is about where the default solver cannot hold the tower even under equal steps.
const tooLong = 38 * time.Millisecond

// tremor follows how still the crates are, and how long the steps.
type tremor struct {
	mean    float64 // of the fastest crate's speed, over about a second
	shaking bool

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
	const remembered, narrowestBar = 2 * time.Second, 8 * time.Millisecond
	t.mean += (speed - t.mean) * dt.Seconds() / (dt.Seconds() + 1)
	t.shaking = t.mean > shakesAbove || t.shaking && t.mean > restsBelow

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

// fault remembers the last castle that fell by itself or lost a crate through the floor.
// Without it, a lane that fails in every round would look sound as each one began.
type fault struct {
	round int64   // 0 once it is forgotten
	steps lengths // that led to it
	sunk  int     // crates
}

func (f *fault) follow(s *stack) {
	const proof = 8 * time.Second // a castle that lasts so long is sound
	r := &s.round
	switch {
	case r.collapsed || r.sunk > 0:
		if f.round != s.rounds || f.sunk == 0 && r.sunk > 0 {
			f.round, f.steps = s.rounds, s.tremor.steps()
		}
		f.sunk = r.sunk
	case r.shot || s.Now-r.from > proof || s.tremor.steps().longest < f.steps.longest/2:
		*f = fault{}
	}
}
