package sim

import (
	"cmp"
	"time"

	"ticklab/sim/internal/lane"
	"ticklab/sim/scene"
)

// Readout describes a lane now: about the last second, not the totals.
type Readout struct {
	Lane string
	scene.Pace
	Status scene.Status

	Frames int64 // played so far
	// Waiting is the wall time since the lane's last frame.
	Waiting time.Duration
	// Spiralling says that each of the last few frames took more steps than the one before.
	Spiralling bool
	// Draining says that the last frame was long because of a backlog of steps, which is shrinking.
	Draining bool
	// Dropping says that the loop has given up on some time lately.
	Dropping bool
	// Skipped says that it gave up on one long frame lately, and on no other.
	Skipped bool
	// OffSpeed says that the game runs faster or slower than its time scale asks for.
	OffSpeed bool
	// TimeScale is the speed that was asked for.
	TimeScale float64
	// Stopped says why the lane's own code does not run, if it does not.
	Stopped string
}

// Readouts describes each lane at the given wall time.
func (r *Run) Readouts(now time.Duration) []Readout {
	all := make([]Readout, len(r.tracks))
	for i, t := range r.tracks {
		// A lane with frames still to play is held up by this computer, which is no fault of its loop.
		reached := now
		if next, known := t.Machine.Peek(); known {
			reached = min(now, next)
		}
		pace := r.pace(i, reached)
		status := t.Scene.Status(pace)
		pace.Speed = cmp.Or(status.WorldSpeed, pace.Speed)
		all[i] = Readout{
			Lane: t.Name, Pace: pace, Status: status,
			Frames: t.Frames, Stopped: t.Stopped(), Waiting: max(reached-t.Recent.Last, 0), Draining: draining(&t.Recent), Skipped: skipped(&t.Recent),
			Spiralling: t.Recent.Spiralling(), Dropping: t.Recent.Dropping(), OffSpeed: t.OffSpeed(pace), TimeScale: t.TimeScale,
		}
	}
	return all
}

// pace is a lane's own pace, with what only the other lanes can tell.
func (r *Run) pace(index int, now time.Duration) scene.Pace {
	p := r.tracks[index].Pace(now)
	p.Parting = r.parting(index)
	if p.Refresh > 0 {
		return p
	}
	for _, t := range r.tracks {
		if !t.Sleeps() {
			p.Refresh = max(p.Refresh, t.Recent.Fastest)
		}
	}
	return p
}

func draining(h *lane.History) bool {
	const backlog = 8 // steps in a frame; fewer is an ordinary slow machine
	if h.Len() == 0 {
		return false
	}
	f := h.Back(0)
	work := f.StepWork + f.DrawWork                // which sets the length of the next frame
	margin := max(f.Took/100, 20*time.Millisecond) // a refresh can account for less
	return f.Steps > backlog && f.StepWork > f.Took/2 && (work < f.Took-margin || dwindling(h))
}

// dwindling reports whether the steps of the last few frames fell, and never rose.
func dwindling(h *lane.History) bool {
	const frames = 6
	if h.Len() < frames {
		return false
	}
	for age := range frames - 1 {
		if h.Back(age).Steps > h.Back(age+1).Steps {
			return false
		}
	}
	return h.Back(0).Steps < h.Back(frames-1).Steps-1
}

func skipped(h *lane.History) bool {
	const stall = 250 * time.Millisecond
	stalls := 0
	for age := range h.Len() - 1 {
		f := h.Back(age)
		if f.Dropped > h.Back(age+1).Dropped {
			if f.Took < stall {
				return false
			}
			stalls++
		}
		// This looks one frame past the last second, so a machine that is always so slow has two.
		if h.Last-f.At >= time.Second {
			break
		}
	}
	return stalls == 1
}
