package scroll

import (
	"math"

	"ticklab/sim/number"
	"ticklab/sim/scene/game"
)

// judderFrames is how many of the newest frames the plot and the readout cover.
const judderFrames = 120

// waverLimit is how far the shortest move may fall below the longest, as a share of
// it. Timestamps in whole ms stay within it at 60 and 120 Hz.
const waverLimit = 0.25

func (s *scroll) Status(game.Pace) game.Status {
	repeated, jumped, frames := 0, 0, min(s.moves.Len(), judderFrames)
	least, most := math.Inf(1), 0.0
	for age := range frames {
		least, most = min(least, s.moves.Back(age)), max(most, s.moves.Back(age))
		if s.repeats(age) {
			repeated++
		} else if s.jumps(age) {
			jumped++
		}
	}
	status := game.Status{Value: number.Figure(float64(repeated + jumped)), Label: "uneven", Failed: repeated+jumped > 0}
	recent := " of its last " + number.Figure(float64(frames)) + " frames"
	switch {
	case s.streaking():
		n := number.Figure(float64(s.streak.Added()))
		return game.Status{Value: n, Label: "astray", Failed: true,
			Why: "blended across the teleport, and drew the saucer where it never was in " + n + " frames"}
	case repeated > 0 && jumped > 0:
		status.Why = "stood still in " + number.Figure(float64(repeated)) + recent + ", and moved much too far in " + number.Figure(float64(jumped))
	case repeated > 0:
		status.Why = "stood still in " + number.Figure(float64(repeated)) + recent + ", which shows as judder"
	case jumped > 0:
		status.Why = "moved much too far in " + number.Figure(float64(jumped)) + recent + ", which shows as a hiccup"
	case most-least > waverLimit*most:
		return game.Status{Value: number.Figure(100*least) + "–" + number.Percent(most), Label: "move", Failed: true,
			Why: "moved the picture by " + number.Percent(least) + " to " + number.Percent(most) + " of the right distance from frame to frame, which shows as judder"}
	default:
		status.Why = "moved the picture evenly in all" + recent
	}
	return status
}

func (s *scroll) streaking() bool { return s.streaks > 0 && s.streaked == s.teleports && s.period > 0 }
