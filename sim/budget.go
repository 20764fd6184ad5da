package sim

const (
	// headlessSlice is the effort between two reports of progress: tens of milliseconds.
	headlessSlice = Budget / 200
	// Once a run has spent fairSample, it is refused if at that pace it would need more than hopeless.
	fairSample = Budget / 20
	hopeless   = 10 * Budget
)

// playOut takes each lane in turn to its goal, within [Budget].
func (r *Run) playOut(goalOf func(lane int) goal, n Length) error {
	var spent int64
	for i, t := range r.tracks {
		g, before := goalOf(i), spent
		for arrived := false; !arrived; {
			slice := min(headlessSlice, Budget-spent)
			left := slice
			arrived = t.advance(g, &r.log, &left)
			spent += slice - left
			if spent > Budget || !arrived && r.isHopeless(t, g, spent-before) {
				return ErrBudget
			}
			if n.progress != nil && !arrived {
				n.progress((float64(i) + t.part(g)) / float64(len(r.tracks)))
			}
		}
	}
	r.followLog()
	return nil
}

// isHopeless reports whether a lane is far too slow to reach its goal. Only a modelled run
// without events keeps its pace, and frames that are given may end before the goal.
func (r *Run) isHopeless(t *track, g goal, spent int64) bool {
	steady := r.log.end() == 0 && !t.Machine.Measured()
	return steady && spent >= fairSample && float64(spent) > hopeless*t.part(g)
}

// part returns how much of the way to a goal the lane has gone, from 0 to 1. A frame that is
// under way counts whole.
func (t *track) part(g goal) float64 {
	return max(
		float64(t.OfferedAt)/float64(max(g.until, 1)),
		float64(t.Steps)/float64(max(g.steps, 1)),
		float64(t.Offered)/float64(max(g.offered, 1)),
	)
}
