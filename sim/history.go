package sim

import "time"

// historyLength holds a second of frames at the highest display rate.
const historyLength = 1024

// frame is what one frame did.
type frame struct {
	at, took time.Duration // its true time, and the time since the one before
	game     time.Duration // the sum of its steps
	steps    int64
	dropped  time.Duration // by the loop, from the start to the end of this frame
}

// history keeps a lane's newest frames.
type history struct {
	frames  [historyLength]frame
	added   int64
	last    time.Duration
	fastest float64 // the highest frame rate that has lasted for a while
}

func (h *history) add(f frame) {
	f.took, h.last = f.at-h.last, f.at
	h.frames[h.added%historyLength] = f
	h.added++
	const while = 10 // frames
	if h.added > while && h.last > h.back(while).at {
		h.fastest = max(h.fastest, while/(h.last-h.back(while).at).Seconds())
	}
}

func (h *history) len() int { return int(min(h.added, historyLength)) }

// back returns the newest frame for age 0, the one before it for 1, and so on.
func (h *history) back(age int) frame { return h.frames[(h.added-1-int64(age))%historyLength] }
