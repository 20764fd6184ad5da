package sim

// One call of a reader's code cannot be divided, and may take a tenth of a second. A run makes
// at most one such call each time that it is moved, so that a page can draw in between.
const (
	// mostOverrun is how far the lanes together may go past their effort before the rest must wait.
	mostOverrun = 1_000_000
	// loadEffort is enough to load a light loop and scene in each of four lanes.
	loadEffort = 4_000_000
)

// loadCode loads the lanes' code, so that a new run can be shown. What is too heavy to load at
// once is loaded when the run moves.
func (r *Run) loadCode() {
	var spent int64
	for _, t := range r.tracks {
		for spent <= loadEffort && !t.Prepare() {
			spent += t.TakeEffort()
		}
	}
	r.overrun = max(spent-loadEffort, 0)
}

// takeTurns moves each lane towards a goal with some effort, and reports whether all arrived.
// It leaves out one lane, unless that is nil.
func (r *Run) takeTurns(g goal, effort int64, except *track) bool {
	overrun := max(r.overrun-effort, 0)
	r.overrun = 0
	done := true
	for range r.tracks {
		if overrun > mostOverrun {
			return false
		}
		t, left := r.tracks[r.next], effort
		r.next = (r.next + 1) % len(r.tracks)
		if t == except {
			continue
		}
		arrived := t.advance(g, &r.log, &left)
		done = done && arrived
		overrun += max(-left, 0)
	}
	return done
}
