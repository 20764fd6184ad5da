package sentence

import (
	"cmp"
	"slices"
	"strings"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/play"
	"ticklab/sim/scene"
)

// mostWords is as much as is read at a glance. The first clause is given even if it is longer.
const mostWords = 24

// Brief is [Explain] in about twenty words: the worst lane's trouble, and the next
// lane's if there is room.
func Brief(s play.State) Sentence {
	whole := Explain(s)
	if whole.Passing {
		return whole
	}
	troubled := slices.DeleteFunc(slices.Clone(s.Readouts), func(r sim.Readout) bool { return r.Fault() == sim.NoFault })
	if len(troubled) == 0 {
		whole.Text = lead(s) + calm(s, briefly)
		if first := s.Readouts[0]; words(whole.Text) > mostWords {
			whole.Text = lead(s) + strings.ToUpper(first.Lane) + " " + briefly(first.Status) + "."
		}
		return whole
	}
	slices.SortStableFunc(troubled, func(a, b sim.Readout) int { return cmp.Compare(b.Fault(), a.Fault()) })
	worst := troubled[0]
	whole.Text = strings.ToUpper(worst.Lane) + " " + trouble(s.Experiment, worst) + "."
	if worst.Fault() == sim.WrongSpeed {
		whole.Text = "At " + number.Figure(worst.FPS) + " fps, " + whole.Text
	}
	for _, r := range troubled[1:] {
		lane := " " + strings.ToUpper(r.Lane) + " "
		more := lane + aside(r, worst) + "."
		if words(whole.Text+more) > mostWords && !failAlike(r, worst) {
			more = lane + "has another fault." // or naming a later lane would seem to clear this one
		}
		if words(whole.Text+more) <= mostWords {
			whole.Text += more
		}
	}
	return whole
}

func briefly(s scene.Status) string { return cmp.Or(s.Brief, s.Why) }

func words(text string) int { return len(strings.Fields(text)) }

func trouble(e link.Experiment, r sim.Readout) string {
	if r.Fault() == sim.SceneFailed {
		return briefly(r.Status)
	}
	return describe(e, r).text
}

func failAlike(a, b sim.Readout) bool {
	return a.Fault() == b.Fault() && (a.Fault() != sim.SceneFailed || a.Status.Label == b.Status.Label)
}

// aside is a lane's trouble without its cause.
func aside(r, worst sim.Readout) string {
	switch fault := r.Fault(); {
	case fault == sim.WrongSpeed && r.Speed < r.TimeScale: // its verdict has the figure
		return "runs too slowly"
	case fault == sim.WrongSpeed:
		return "runs too fast"
	case failAlike(r, worst):
		return "fails too"
	case fault == sim.SceneFailed:
		return briefly(r.Status)
	}
	return "cannot keep up"
}
