package miss

import (
	"fmt"
	"math"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// runOut is how far past the miss the frames go on, if the run has been that far.
const runOut = time.Second

// sameFrames returns the frames that the run has played, as a recording, so that a
// change of loop cannot change them. If the run has forgotten its beginning, the
// recording starts at origin, and its shots are others than the ones seen.
func sameFrames(r *sim.Run) (rec sim.Record, origin time.Duration) {
	rec, err := r.Record()
	whole, end := err == nil, time.Duration(0)
	for i := range r.Lanes() {
		trace := r.Trace(i)
		end = max(end, r.Place(i).At)
		if trace.Len() > 0 && trace.Frame(0).Number > 1 {
			whole, origin = false, max(origin, trace.Frame(0).At)
		}
	}
	if !whole {
		rec.Events = nil
	}
	rec.Start, rec.Lanes, rec.Wall = r.Experiment().Unset(link.All, link.At.Name).Unset(link.All, link.Until.Name), nil, 0
	for i := range r.Lanes() {
		trace, times := r.Trace(i), []time.Duration{}
		for n := trace.Count(origin); n < trace.Count(end+runOut); n++ {
			times = append(times, trace.Frame(n).At-origin)
			rec.Wall = max(rec.Wall, times[len(times)-1])
		}
		rec.Lanes = append(rec.Lanes, sim.LaneRecord{Frames: int64(len(times)), Times: times})
	}
	return rec.With(rec.Start), origin
}

// trial is one set of settings, and what it made of the frames.
type trial struct {
	label      string
	experiment link.Experiment

	missed, finished float64
	steps            int64
	speed            float64
	delay            time.Duration // the mean age of what is drawn
}

// cures returns the lane as it is, and then each change that should stop the miss.
func cures(e link.Experiment, lane string, m scene.Miss) []trial {
	// A step must not be longer than the time for which a shot touches the wall.
	touching, v := (m.Wall+m.Size)/m.Speed, e.Values(lane)
	rate := max(math.Floor(1/touching)+1, 60)
	trials := []trial{{label: "no change", experiment: e}}
	add := func(label string, settings link.Query) {
		changed, notices := e.With(settings.In(lane))
		if notices == nil && changed.String() != e.String() {
			trials = append(trials, trial{label: label, experiment: changed})
		}
	}
	hz := setting.Format(rate)
	add("swept collision", link.Query{}.And("collide", "swept"))
	add("fixed dt at "+hz+" Hz", link.Query{}.And(link.Loop.Name, "fixed").And(loop.Rate.Name, hz))
	add("semi-fixed at "+hz+" Hz", link.Query{}.And(link.Loop.Name, "semi").And(loop.Rate.Name, hz))
	if kind := e.Loop(lane); kind.Rule == loop.FrameLength && kind.Reads(loop.MaxDT) {
		if clamp := math.Floor(touching * 1000 / v.Float(loop.TimeScale)); clamp >= 1 {
			add(fmt.Sprintf("dt clamped at %.0f ms", clamp), link.Query{}.And(loop.MaxDT.Name, setting.Format(clamp)))
		}
	}
	return trials
}

// tryCures plays the record under each cure.
func tryCures(rec sim.Record, lane string, m scene.Miss, progress func(float64) bool) ([]trial, error) {
	trials := cures(rec.Start, lane, m)
	for i := range trials {
		c, alone := &trials[i], trials[i].experiment.Only(lane)
		r, err := sim.NewRecorded(rec.With(alone))
		if err != nil {
			return nil, err
		}
		for !r.Advance(sim.MaxWall, 100_000) {
			if !progress(float64(i) / float64(len(trials))) {
				return nil, nil
			}
		}
		report, trace := r.Report().Lanes[0], r.Trace(0)
		c.missed, c.finished, c.steps = report.Scene["tunnelled"], report.Scene["tunnelled"]+report.Scene["blocked"], report.Steps
		c.speed = (report.GameSeconds + report.OwedSeconds) / max(report.WallSeconds, 1e-9)
		for n := range trace.Len() {
			c.delay += trace.Frame(n).Owed / time.Duration(trace.Len())
		}
		if v := alone.Values(lane); alone.Loop(lane).Reads(loop.Draw) && v.Text(loop.Draw) == "interpolate" {
			c.delay = time.Duration(1e9 / v.Float(loop.Rate))
		}
	}
	return trials, nil
}

// cost says what a cure takes, beside the lane as it was.
func (c trial) cost(before trial) string {
	var costs []string
	if times := float64(c.steps) / float64(max(before.steps, 1)); times > 1.05 {
		costs = append(costs, number.Figure(times)+"× the steps")
	}
	if later := c.delay - before.delay; later >= time.Millisecond/2 {
		costs = append(costs, number.Figure(later.Seconds()*1000)+" ms of delay")
	}
	if c.speed < 0.97*before.speed {
		costs = append(costs, "runs at "+number.Percent(c.speed))
	}
	switch {
	case c.label == before.label:
		return fmt.Sprintf("%d steps", c.steps)
	case costs == nil:
		return "no more steps or delay"
	default:
		return strings.Join(costs, ", ")
	}
}
