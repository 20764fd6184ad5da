package sim

import (
	"cmp"
	"strings"
	"time"

	"ticklab/sim/number"
)

// stuckAfter is how long a lane has been without a frame before that is its verdict.
const stuckAfter = 1500 * time.Millisecond

// Fault is the worst thing about a lane just now.
type Fault int

// The faults, of which a later one hides an earlier.
const (
	NoFault     Fault = iota
	WrongSpeed        // the game runs faster or slower than it was asked to
	SceneFailed       // the scene's own [scene.Status] has failed
	Stuck             // one frame has gone on for a long time
	Spiral            // each frame takes more steps than the one before
	Backlog           // it is working off a spiral or a stall, in ever shorter frames
	Stopped           // its own code does not run
)

// Fault returns the worst thing about the lane.
func (r Readout) Fault() Fault {
	switch {
	case r.Stopped != "":
		return Stopped
	case r.Draining:
		return Backlog
	case r.Spiralling:
		return Spiral
	case r.Waiting > stuckAfter:
		return Stuck
	case r.Status.Failed:
		return SceneFailed
	case r.OffSpeed && !r.Skipped:
		return WrongSpeed
	}
	return NoFault
}

// Verdict says how the lane is doing in a few words, such as "slow motion: 33%".
func (r Readout) Verdict() string {
	switch r.Fault() {
	case Stopped:
		brief, _, _ := strings.Cut(r.Stopped, ": ")
		return brief
	case Backlog:
		return "backlog draining"
	case Spiral:
		return "spiral of death"
	case Stuck:
		return "frozen for " + number.Fixed(r.Waiting.Seconds(), 0) + " s"
	case WrongSpeed:
		if r.Speed < r.TimeScale {
			return "slow motion: " + number.Percent(r.Speed)
		}
		return "too fast: " + number.Percent(r.Speed)
	case NoFault:
		if r.OffSpeed {
			return "skipped a stall"
		}
	}
	return r.SceneVerdict()
}

// SceneVerdict is the scene's own verdict, whatever else is wrong with the lane.
func (r Readout) SceneVerdict() string {
	return cmp.Or(r.Status.Verdict, strings.TrimSpace(r.Status.Value+" "+r.Status.Label))
}
