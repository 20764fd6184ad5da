package sim

import (
	"slices"
	"time"

	"ticklab/sim/internal/lane"
)

const (
	// PastKept is how far back a run can go after [Run.KeepPast].
	PastKept = time.Minute
	// checkpointEvery trades memory against the steps replayed by one rewind.
	checkpointEvery = 4 * time.Second
)

// checkpoint is a lane between two frames, and how many events it had had by then.
type checkpoint struct {
	*lane.Saved
	applied int
}

// past is a lane's checkpoints, oldest first. Any moment since the first is reached
// by going back to one and playing the same frames and events again.
type past []checkpoint

// note takes a checkpoint if one is due, and forgets those that are too old. An empty
// past stays empty.
func (p *past) note(l *lane.Lane, applied int) {
	all := *p
	if len(all) == 0 || l.Recent.Last-all[len(all)-1].Recent.Last < checkpointEvery {
		return
	}
	all = append(all, checkpoint{l.Save(), applied})
	for l.Recent.Last-all[1].Recent.Last >= PastKept {
		all = slices.Delete(all, 0, 1)
	}
	*p = all
}

// forgetAfter removes the checkpoints that lie ahead of the lane.
func (p *past) forgetAfter(l *lane.Lane) {
	*p = slices.DeleteFunc(*p, func(c checkpoint) bool {
		return c.Offered > l.Offered || c.Offered == l.Offered && l.MidFrame
	})
}
