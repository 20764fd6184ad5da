// Package sentence explains what a run is doing, from the run's own numbers.
package sentence

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/number"
	"ticklab/sim/play"
	"ticklab/sim/scene"
)

// Sentence is an explanation.
type Sentence struct {
	Text string
	// Gist changes only when the story does, not with every figure in it. A screen
	// reader is interrupted only then.
	Gist string
}

const (
	// tolerance is how far a rate may be off before it is worth a mention. One
	// late frame in a second must not be.
	tolerance = 0.06
	// stuck is how long a lane has been without a frame before that is the story.
	stuck = 1500 * time.Millisecond
	// usualRate is the frame rate that the default lanes are tuned for.
	usualRate = 60
)

// clause is what there is to say about one lane.
type clause struct {
	lane, topic, text string
	trouble           bool
	status            scene.Status
}

// after words c to follow another clause, without telling the same story twice.
func (c clause) after(other clause) string {
	alike := c.topic == "failed" && other.topic == "failed" && c.status.Label == other.status.Label
	switch {
	case c.text == other.text:
		return "likewise " + c.lane
	case alike:
		return "likewise " + c.lane + " (" + strings.TrimSpace(c.status.Value+" "+c.status.Label) + ")"
	}
	return c.lane + " " + c.text
}

// Explain describes the state in one sentence.
func Explain(s play.State) Sentence {
	if s.Asking {
		return Sentence{"This experiment puts real load on your CPU, so it waits for you to press Play.", "asking"}
	}
	if s.Seeking {
		return Sentence{"Running ahead to the moment that was asked for. Esc stops here.", "seeking"}
	}
	if !slices.ContainsFunc(s.Readouts, func(r sim.Readout) bool { return r.Frames > 1 || r.Waiting > stuck }) {
		return Sentence{s.Experiment.Scene().Help, "starting"}
	}
	var clauses []clause
	for _, r := range s.Readouts {
		if c := describe(s.Experiment, r); c.topic != "" {
			clauses = append(clauses, c)
		}
	}
	if !slices.ContainsFunc(clauses, func(c clause) bool { return c.trouble }) {
		return Sentence{lead(s) + calm(s), "calm"}
	}

	var parts, gist []string
	var before clause
	for _, c := range clauses {
		parts, gist = append(parts, c.after(before)), append(gist, c.lane+c.topic)
		before = c
	}
	return Sentence{lead(s) + strings.Join(parts, "; ") + ".", strings.Join(gist, " ")}
}

// lead names the frame rate, if the lanes share one.
func lead(s play.State) string {
	fps := s.Readouts[0].FPS
	switch {
	case slices.ContainsFunc(s.Readouts, func(r sim.Readout) bool { return differs(r.FPS, fps) }):
		return ""
	case s.Experiment.Real() && !s.Recorded && !s.UsesCPU && followsDisplay(s.Experiment, s.Readouts[0].Lane) && differs(fps, usualRate):
		return fmt.Sprintf("With no load this display gives %s frames a second, not %d, so ", number.Figure(fps), usualRate)
	default:
		return "At " + number.Figure(fps) + " fps, "
	}
}

// followsDisplay reports whether a lane takes every frame that the display offers.
func followsDisplay(e link.Experiment, lane string) bool {
	kind := e.Loop(lane)
	return kind.Rule != loop.Timed && (!kind.Reads(loop.Cap) || e.Values(lane).Float(loop.Cap) == 0)
}

// calm describes the lanes together if they agree, and otherwise the first two that do not.
func calm(s play.State) string {
	first := s.Readouts[0]
	say := func(r sim.Readout) string { return strings.ToUpper(r.Lane) + " " + r.Status.Why }
	switch other := slices.IndexFunc(s.Readouts, func(r sim.Readout) bool { return r.Status.Why != first.Status.Why }); {
	case other >= 0:
		return say(first) + "; " + say(s.Readouts[other]) + "."
	case len(s.Readouts) == 1:
		return say(first) + "."
	case lead(s) == "":
		return "Every lane " + first.Status.Why + "."
	default:
		return "every lane " + first.Status.Why + "."
	}
}

func describe(e link.Experiment, r sim.Readout) clause {
	c := clause{lane: strings.ToUpper(r.Lane), trouble: true, status: r.Status}
	switch {
	case r.Spiralling:
		c.topic, c.text = "spiral", "is spiralling: its steps cost more time than they simulate, so each frame is longer than the last"
	case r.Waiting > stuck:
		c.topic, c.text = "stuck", "has been busy with one frame for "+number.Figure(r.Waiting.Seconds())+" s"
	case r.Status.Failed:
		c.topic, c.text = "failed", r.Status.Why
	case r.OffSpeed:
		c.topic, c.text = "speed", speedCause(e, r)+"runs at "+number.Percent(r.Speed)+" speed"
	case r.Steps > 1.2*r.FPS:
		c.topic, c.text, c.trouble = "keeps up", "keeps up by taking "+number.Figure(r.Steps/r.FPS)+" steps a frame", false
	}
	return c
}

// speedCause begins a clause with why a lane is off speed, if that is known.
func speedCause(e link.Experiment, r sim.Readout) string {
	cause := ""
	if drift := e.Loop(r.Lane).Drift; drift != nil {
		cause = drift(e.Values(r.Lane))
	}
	switch {
	case cause != "":
		return cause + ", and "
	case r.Dropping:
		return "drops the time that it cannot take on, and "
	}
	return ""
}

func differs(a, b float64) bool { return math.Abs(a-b) > tolerance*b }
