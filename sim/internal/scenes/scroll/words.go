package scroll

import (
	"strconv"

	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/number"
	"ticklab/sim/scene"
)

func (s *scroll) Status(p scene.Pace) scene.Status {
	frames, uneven, still := s.judder.recent()
	status := scene.Status{Value: strconv.Itoa(uneven), Label: "uneven", Failed: uneven > 0, Verdict: "judders: " + kit.OutOf(uneven, frames) + " frames"}
	recent := " of its last " + strconv.Itoa(frames) + " frames"
	switch {
	case s.streaking():
		n := strconv.FormatInt(s.streak.Added(), 10)
		return scene.Status{Value: n, Label: "astray", Failed: true,
			Verdict: "the saucer streaks", Brief: "blends across the teleport, and draws the saucer where it never was",
			Why: "blended across the teleport, and drew the saucer where it never was in " + n + " frames"}
	case uneven == 0 && s.tears(p):
		px := number.Figure(s.tearWidth())
		return scene.Status{Value: px + " px", Label: "tear", Failed: true,
			Verdict: "tears", Brief: "does not wait for vsync, so each refresh shows parts of two frames",
			Why: "does not wait for vsync, so a refresh shows parts of two frames, " + px + " px apart"}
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
	if s.tears(p) {
		status.Why += "; it also tears, since it does not wait for vsync"
	}
	return status
}

// tears reports whether the display shows parts of two frames at once, and they can differ.
func (s *scroll) tears(p scene.Pace) bool {
	return p.Tears && s.judder.moves.Len() > 0 && s.panned.Speed() != 0
}

// tearWidth returns the px between the newest frame and the one before.
func (s *scroll) tearWidth() float64 { return float64(s.judder.moves.Back(0) * s.panned.Speed()) }

func (s *scroll) streaking() bool { return s.streaks > 0 && s.streaked == s.teleports && s.period > 0 }

// teleportsMatter reports whether the saucer is worth showing: a teleport can only go wrong
// in a lane that blends, unless the reader has taken an interest in its settings.
func (s *scroll) teleportsMatter() bool { return s.period > 0 && (s.blends || s.reset || s.retimed) }
