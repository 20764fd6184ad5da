package input

import (
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

// recentPresses is how many the readout and the marks cover.
const recentPresses = 20

func (w *walker) Status(p scene.Pace) scene.Status {
	lost, of := w.button.outcomes.Count(recentPresses, func(seen float64) bool { return seen == 0 })
	doubled, _ := w.button.outcomes.Count(recentPresses, func(seen float64) bool { return seen > 1 })
	rates := "reads the button " + number.Figure(p.FPS) + " times a second but steps " + number.Figure(p.Steps) + " times, and "
	switch delay := number.Figure(w.delay()) + " ms"; {
	case lost > 0 && lost >= doubled:
		share := kit.OutOf(lost, of)
		return scene.Status{Value: share, Label: "lost", Failed: true, Why: rates + share + " presses came and went with no step to see them",
			Verdict: share + " presses lost", Brief: "forgets a press that comes in a frame with no step"}
	case doubled > 0:
		share := kit.OutOf(doubled, of)
		return scene.Status{Value: share, Label: "twice", Failed: true, Why: rates + share + " presses were seen by more than one step",
			Verdict: share + " counted twice", Brief: "shows the same press to every step of a frame"}
	case of == 0:
		return scene.Status{Value: "0", Label: "presses", Why: "is waiting for a press", Verdict: "no press yet", Neutral: true}
	default:
		return scene.Status{Value: delay, Label: "delay", Why: "sees each press once, and shows it " + delay + " later on average",
			Verdict: "answers in " + delay, Brief: "sees each press once, and shows it " + delay + " later"}
	}
}

// delay returns the ms from a recent press to the picture that shows it, on average.
func (w *walker) delay() float64 {
	const recentFrames = 120
	// A picture that guesses ahead still cannot show a press before it is made.
	return max(mean(&w.button.waits, recentPresses)+mean(&w.held, recentFrames), 0)
}

// mean averages the newest n numbers.
func mean(r *kit.Ring, n int) (sum float64) {
	n = min(n, r.Len())
	for age := range n {
		sum += r.Back(age)
	}
	return kit.Ratio(sum, float64(n))
}
