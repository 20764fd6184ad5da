// Package sentence explains what a run is doing, from the run's own numbers.
package sentence

import (
	"math"
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/link"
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
	// Passing says that there is nothing to explain yet, so the text only says why not.
	Passing bool
}

const (
	// tolerance is how far a rate may be off before it is worth a mention. One
	// late frame in a second must not be.
	tolerance = 0.06
)

// clause is what there is to say about one lane.
type clause struct {
	lane, topic, text string
	trouble           bool
	status            scene.Status
	verdict           string
}

// after words c to follow another clause, without telling the same story twice.
func (c clause) after(other clause) string {
	alike := c.topic == "failed" && other.topic == "failed" && c.status.Label == other.status.Label
	switch {
	case c.text == other.text:
		return "likewise " + c.lane
	case alike:
		return "likewise " + c.lane + " (" + c.verdict + ")"
	}
	return c.lane + " " + c.text
}

// notYet says what the run is waiting for, if it has nothing to explain.
func notYet(s play.State) (passing Sentence, ok bool) {
	switch {
	case s.Asking:
		return Sentence{"This puts real load on your CPU, so it waits for you to press Play.", "asking", true}, true
	case s.Parked:
		return Sentence{"The moment that was asked for is a long way off, so this waits for you to press Play.", "parked", true}, true
	case s.Seeking:
		return Sentence{"Running ahead to the moment that was asked for.", "seeking", true}, true
	case !slices.ContainsFunc(s.Readouts, func(r sim.Readout) bool { return r.Frames > 1 || r.Fault() >= sim.Stuck }):
		return Sentence{s.Experiment.Scene().Help, "starting", true}, true
	}
	return Sentence{}, false
}

// Explain describes every lane in full.
func Explain(s play.State) Sentence {
	if passing, ok := notYet(s); ok {
		return passing
	}
	var clauses []clause
	for _, r := range s.Readouts {
		if c := describe(s.Experiment, r); c.topic != "" {
			clauses = append(clauses, c)
		}
	}
	if !slices.ContainsFunc(clauses, func(c clause) bool { return c.trouble }) {
		return Sentence{Text: lead(s) + calm(s, func(st scene.Status) string { return st.Why }), Gist: "calm"}
	}

	var parts, gist []string
	var before clause
	for _, c := range clauses {
		parts, gist = append(parts, c.after(before)), append(gist, c.lane+c.topic)
		before = c
	}
	return Sentence{Text: lead(s) + strings.Join(parts, "; ") + ".", Gist: strings.Join(gist, " ")}
}

// lead names the frame rate, if the lanes share one.
func lead(s play.State) string {
	fps := s.Readouts[0].FPS
	if slices.ContainsFunc(s.Readouts, func(r sim.Readout) bool { return differs(r.FPS, fps) }) {
		return ""
	}
	return "At " + number.Figure(fps) + " fps, "
}

// calm describes the lanes together if they agree, and otherwise the first two that do not.
func calm(s play.State, words func(scene.Status) string) string {
	first := s.Readouts[0]
	say := func(r sim.Readout) string { return strings.ToUpper(r.Lane) + " " + words(r.Status) }
	switch other := slices.IndexFunc(s.Readouts, func(r sim.Readout) bool { return words(r.Status) != words(first.Status) }); {
	case other >= 0:
		return say(first) + "; " + say(s.Readouts[other]) + "."
	case len(s.Readouts) == 1:
		return say(first) + "."
	case lead(s) == "":
		return "Every lane " + words(first.Status) + "."
	default:
		return "every lane " + words(first.Status) + "."
	}
}

func describe(e link.Experiment, r sim.Readout) clause {
	c := clause{lane: strings.ToUpper(r.Lane), trouble: true, status: r.Status, verdict: r.SceneVerdict()}
	switch fault := r.Fault(); {
	case fault == sim.Stopped:
		c.topic, c.text = "stopped", "has "+strings.TrimSuffix(r.Stopped, ".")
	case fault == sim.Backlog:
		c.topic, c.text = "backlog", "is draining its backlog: its steps cost less time than they simulate, so each frame is shorter than the last"
	case fault == sim.Spiral:
		c.topic, c.text = "spiral", "is spiralling: its steps cost more time than they simulate, so each frame is longer than the last"
	case fault == sim.Stuck:
		c.topic, c.text = "stuck", "has been busy with one frame for "+number.Figure(r.Waiting.Seconds())+" s"
	case fault == sim.SceneFailed:
		c.topic, c.text = "failed", r.Status.Why
	case fault == sim.WrongSpeed:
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
