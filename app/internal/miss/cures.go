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

// trial is a change of settings, and what it made of the run.
type trial struct {
	label    string
	settings link.Query // none for the lane as it is

	through, finished float64
	lately            string // the lane's own count, which is of its last shots, such as "6 of 20"
	steps             int64
	speed             float64
	delay             time.Duration // the mean age of what is drawn

	// How the machine would fare from now on. Both are zero unless steps cost work.
	fps     float64
	spirals bool
}

// cures returns the lane as it is, and then each change that should stop the miss.
func cures(e link.Experiment, lane string, m scene.Miss) []trial {
	// A step must not be longer than the time for which a shot touches the wall.
	touching, v := (m.Wall+m.Size)/m.Speed, e.Values(lane)
	rate := max(math.Floor(1/touching)+1, 60)
	trials := []trial{{label: "no change"}}
	add := func(label string, settings link.Query) {
		settings = settings.In(lane)
		changed, notices := e.With(settings)
		if notices == nil && changed.String() != e.String() {
			trials = append(trials, trial{label: label, settings: settings})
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

// under returns a record with some settings throughout. Its other changes stay.
func under(rec sim.Record, settings link.Query) sim.Record {
	rec.Start, _ = rec.Start.With(settings)
	rec.Events = append([]sim.Event(nil), rec.Events...)
	for i, event := range rec.Events {
		if event.Change != nil {
			changed, _ := event.Change.With(settings)
			rec.Events[i].Change = &changed
		}
	}
	return rec
}

// score says how many shots went through. A cure that slows the game may have brought none that far.
func (c trial) score() string {
	if c.finished == 0 {
		return "none there yet"
	}
	return fmt.Sprintf("%.0f of %.0f", c.through, c.finished)
}

// recentScore ties the score to the lane's count, once that has left the first shots behind.
func (c trial) recentScore() string {
	if c.through == 0 || c.lately == c.score() {
		return ""
	}
	return strings.Replace(c.lately, " of ", " of the last ", 1)
}

// cost says what a cure takes, beside the lane as it was.
func (c trial) cost(before trial) string {
	var costs []string
	switch times := float64(c.steps) / float64(max(before.steps, 1)); {
	case c.spirals:
		return "spirals: " + number.Figure(c.fps) + " fps after " + number.Figure(forecastTime.Seconds()) + " s, and falling"
	case c.settings == nil:
		return fmt.Sprintf("%d steps", c.steps)
	case times > 1.05:
		costs = append(costs, number.Figure(times)+"× the steps")
	}
	if c.fps < 0.9*before.fps {
		costs = append(costs, "slows to "+number.Figure(c.fps)+" fps")
	}
	if later := c.delay - before.delay; later >= time.Millisecond/2 {
		costs = append(costs, number.Figure(later.Seconds()*1000)+" ms of delay")
	}
	if c.speed < 0.97*before.speed {
		costs = append(costs, "runs at "+number.Percent(c.speed))
	}
	if costs == nil {
		return "no more steps or delay"
	}
	return strings.Join(costs, ", ")
}
