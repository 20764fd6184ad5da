package input

import (
	"ticklab/sim/number"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

// recentPresses is how many the readout and the marks cover.
const recentPresses = 20

func (w *walker) Status(p game.Pace) game.Status {
	lost, of := w.button.outcomes.Count(recentPresses, func(seen float64) bool { return seen == 0 })
	doubled, _ := w.button.outcomes.Count(recentPresses, func(seen float64) bool { return seen > 1 })
	rates := "reads the button " + number.Figure(p.FPS) + " times a second but steps " + number.Figure(p.Steps) + " times, and "
	switch delay := number.Figure(w.delay()) + " ms"; {
	case lost > 0 && lost >= doubled:
		return game.Status{Value: kit.OutOf(lost, of), Label: "lost", Failed: true, Why: rates + kit.OutOf(lost, of) + " presses came and went with no step to see them"}
	case doubled > 0:
		return game.Status{Value: kit.OutOf(doubled, of), Label: "twice", Failed: true, Why: rates + kit.OutOf(doubled, of) + " presses were seen by more than one step"}
	case of == 0:
		return game.Status{Value: "0", Label: "presses", Why: "is waiting for a press"}
	default:
		return game.Status{Value: delay, Label: "delay", Why: "sees each press once, and shows it " + delay + " later on average"}
	}
}

// delay returns the ms from a recent press to the picture that shows it, on average.
func (w *walker) delay() float64 {
	waits, sum := &w.button.waits, 0.0
	n := min(waits.Len(), recentPresses)
	for age := range n {
		sum += waits.Back(age)
	}
	return kit.Ratio(sum, float64(n)) + w.drawDelay()
}
