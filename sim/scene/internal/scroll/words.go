package scroll

import (
	"strconv"

	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
)

func (s *scroll) Status(game.Pace) game.Status {
	frames, uneven, still := s.judder.recent()
	status := game.Status{Value: strconv.Itoa(uneven), Label: "uneven", Failed: uneven > 0, Verdict: "judders: " + kit.OutOf(uneven, frames) + " frames"}
	recent := " of its last " + strconv.Itoa(frames) + " frames"
	switch {
	case s.streaking():
		n := strconv.FormatInt(s.streak.Added(), 10)
		return game.Status{Value: n, Label: "astray", Failed: true,
			Verdict: "the saucer streaks", Brief: "blends across the teleport, and draws the saucer where it never was",
			Why: "blended across the teleport, and drew the saucer where it never was in " + n + " frames"}
	case uneven == 0:
		status.Verdict, status.Brief = "smooth", "moves the picture equally far in every frame"
		status.Why = "moved the picture evenly in all" + recent
	case still == uneven:
		status.Brief = "leaves the picture standing in some frames, which shows as judder"
		status.Why = "stood still in " + strconv.Itoa(still) + recent + ", which shows as judder"
	case still > 0:
		status.Brief = "stands still in some frames, and lurches on in others"
		status.Why = "stood still in " + strconv.Itoa(still) + recent + ", and moved unevenly in " + strconv.Itoa(uneven-still)
	case uneven == 1:
		status.Verdict, status.Brief = "a hiccup", "moved one frame a different distance from the rest"
		status.Why = "moved an odd distance in 1" + recent + ", which shows as a hiccup"
	default:
		status.Brief = "moves the picture further in some frames than in others"
		status.Why = "moved an odd distance in " + strconv.Itoa(uneven) + recent + ", which shows as judder"
	}
	return status
}

func (s *scroll) streaking() bool { return s.streaks > 0 && s.streaked == s.teleports && s.period > 0 }

// teleportsMatter reports whether the saucer is worth showing: a teleport can only go wrong
// in a lane that blends, unless the reader has taken an interest in its settings.
func (s *scroll) teleportsMatter() bool { return s.period > 0 && (s.blends || s.reset || s.retimed) }
