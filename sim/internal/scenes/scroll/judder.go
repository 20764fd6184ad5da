package scroll

import (
	"math"
	"time"

	"ticklab/sim/internal/scenes/kit"
)

const (
	// judderFrames is how many of the newest frames the readout covers.
	judderFrames = 120
	// waverLimit is how far the shorter of two moves may fall below the longer, as a share
	// of it. Timestamps in whole ms stay within it up to 240 Hz.
	waverLimit = 0.26
	// stillMove is the game seconds below which a picture has not moved.
	stillMove = 1e-6
	// sampleFrames is how many frames the close-up can show, and sampleLead how many of
	// them follow the uneven frame that it is of.
	sampleFrames, sampleLead = 32, 4
)

// move is how far one frame moved the picture, in game seconds.
type move struct {
	seconds float64
	uneven  bool
}

// judder finds uneven frames. A frame is uneven if it leaves the picture where it was, or
// moves it a distance unlike both the last move and the last even one. The time
// between frames plays no part, so averaging dt cures it, as does an adaptive display.
type judder struct {
	moves  kit.Ring
	uneven kit.Ring // 1 for each of those that was
	total  int64    // of uneven frames
	last   float64  // the last move that was not 0
	usual  float64  // the last even move
	mean   float64  // of the recent moves

	// sample is a few frames for the close-up, newest first. It is held for a second, so
	// that it can be read.
	sample       [sampleFrames]move
	sampled      int
	sampledAt    time.Duration
	sampleUneven bool
}

func alike(a, b float64) bool { return math.Abs(a-b) <= waverLimit*max(a, b) }

func (j *judder) add(seconds float64, wall time.Duration) {
	moved := seconds > stillMove
	even := moved && (j.usual == 0 || alike(seconds, j.usual) || alike(seconds, j.last))
	j.moves.Add(seconds)
	if even {
		j.uneven.Add(0)
	} else {
		j.uneven.Add(1)
		j.total++
	}
	// Of two moves that take turns, the one nearer the mean is the usual one.
	if even || moved && math.Abs(seconds-j.mean) < math.Abs(j.usual-j.mean)/2 {
		j.usual = seconds
	}
	if moved {
		j.last = seconds
	}
	j.mean += float64((seconds - j.mean) / float64(min(j.moves.Len(), 16)))
	newlyUneven := !j.sampleUneven && j.uneven.Len() > sampleLead && j.uneven.Back(sampleLead) > 0
	if newlyUneven || j.sampled < sampleFrames || wall-j.sampledAt >= time.Second {
		j.takeSample(wall)
	}
}

// takeSample keeps the frames around the newest uneven one, or else the newest.
func (j *judder) takeSample(wall time.Duration) {
	from := 0
	j.sampleUneven = false
	for age := sampleLead; age < min(j.uneven.Len(), judderFrames) && !j.sampleUneven; age++ {
		if j.uneven.Back(age) > 0 {
			from, j.sampleUneven = age-sampleLead, true
		}
	}
	j.sampled, j.sampledAt = min(j.moves.Len()-from, sampleFrames), wall
	for i := range j.sampled {
		j.sample[i] = move{j.moves.Back(from + i), j.uneven.Back(from+i) > 0}
	}
}

// recent counts the newest frames, those that were uneven, and those of them that stood still.
func (j *judder) recent() (frames, uneven, still int) {
	uneven, frames = j.uneven.Count(judderFrames, func(x float64) bool { return x > 0 })
	still, _ = j.moves.Count(judderFrames, func(seconds float64) bool { return math.Abs(seconds) <= stillMove })
	return frames, uneven, still
}
