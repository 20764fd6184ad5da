package stack

import "time"

// fault remembers the last castle that fell by itself or lost a crate through the floor.
// Without it, a lane that fails in every round would look sound as each one began. It
// counts against a later castle only while the solver and the steps are those that caused it.
type fault struct {
	round int64   // 0 once it is forgotten
	steps lengths // that led to it
	sunk  int     // crates

	repeatedAt      time.Duration // the game time of the last step about as long as the longest of those
	solverChangedIn int64         // a round
}

func (f *fault) follow(s *stack, dt time.Duration) {
	const (
		proof = 8 * time.Second // a castle that lasts so long is sound
		lull  = time.Second     // without a long step, after which the steps have changed
	)
	r := &s.round
	fallen := r.collapsed || r.sunk > 0
	if fallen {
		if f.round != s.rounds || f.sunk == 0 && r.sunk > 0 {
			f.round, f.steps, f.repeatedAt = s.rounds, s.tremor.steps(), s.Now
		}
		f.sunk = r.sunk
	}
	// Uneven steps seldom reach their longest, so they get a wider margin.
	margin := max(f.steps.longest/10, (f.steps.longest-f.steps.shortest)/3)
	if dt >= f.steps.longest-margin {
		f.repeatedAt = s.Now
	}
	causeGone := f.solverChangedIn >= f.round || s.Now-f.repeatedAt > lull
	if !fallen && (causeGone || r.shot || s.Now-r.from > proof) {
		f.round, f.sunk = 0, 0
	}
}
