package diagnose

import (
	"fmt"
	"strings"

	"ticklab/sim/number"
)

// faults has each kind of finding in plain words, as they stand within a sentence.
var faults = map[string]string{
	"beat":           "steps that beat against the display",
	"coarse-timer":   "a coarse timer",
	"periodic-spike": "a spike at regular times",
	"spiral":         "the spiral of death",
	"gap":            "a long gap",
	"uneven-pacing":  "uneven pacing",
}

func capitalised(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// summary sums up a report. late says that a remark is about late frames.
func summary(r *Report, late bool) string {
	var found []string
	for _, f := range r.Findings {
		found = append(found, strings.ToLower(f.Title))
	}
	switch last := len(found) - 1; {
	case r.Sampled:
		return "These are periodic samples and not frames, so they cannot show stutter."
	case r.TooShort:
		frames := "frames"
		if r.Frames == 1 {
			frames = "frame"
		}
		return fmt.Sprintf("Too short to judge: %d %s in %.2f s. Record at least 120 frames; 10 s is better.", r.Frames, frames, r.Seconds)
	case found == nil && late:
		return "No known fault shows, but some frames are late."
	case found == nil:
		return "No known fault shows in these frames."
	case last > 0:
		return "These frames show " + strings.Join(found[:last], ", ") + " and " + found[last] + "."
	}
	return "These frames show " + found[0] + "."
}

// sampleRemarks says what samples do show, and how to record frames.
func sampleRemarks(r *Report) []string {
	learnt := fmt.Sprintf("They show the frame rate, which is %s fps throughout.", fps(r.P50Ms))
	if slowest, fastest := fps(r.MaxMs), fps(r.MinMs); slowest != fastest {
		learnt = fmt.Sprintf("They show the frame rate: usually %s fps, and from %s to %s.", fps(r.P50Ms), slowest, fastest)
	}
	return []string{
		learnt + " A hitch between two samples leaves little or no trace.",
		"To find stutter, record every frame: with PresentMon on Windows, MangoHud and log_interval=0 on Linux, " +
			"dumpsys SurfaceFlinger --latency on Android and its headsets, or the Performance panel in Chrome. " +
			"Or have the game log a clock's reading in each frame.",
	}
}

// fps writes the rate of frames of some ms, with at least two digits, so that 1.4 and
// 0.7 are not both 1.
func fps(frame float64) string {
	rate, decimals := 1000/max(frame, 0.001), 0
	for scaled := rate; scaled < 10; scaled *= 10 {
		decimals++
	}
	return number.Short(rate, decimals)
}
