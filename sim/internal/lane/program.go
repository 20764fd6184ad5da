package lane

import "slices"

// program is a loop or a scene that runs somebody's own code.
type program interface {
	// Stopped says why the code does not run, or is empty. A few words come first, and
	// then ": " and the rest.
	Stopped() string
	// Prepare returns true if the code is ready to go on. Otherwise it does a piece of the work
	// that must come first: loading the code, or bringing it back to where a rewind has gone.
	Prepare() bool
	// CanBranch reports whether the code could take another course from where it stands.
	CanBranch() bool
	// ForgetFuture says that what followed before a rewind may not follow again.
	ForgetFuture()
	// TakeEffort returns the effort that the code has cost since the last call.
	TakeEffort() int64
	// AddWatches adds the numbers that the code has watched to a report's totals.
	AddWatches(totals map[string]float64)
}

// Prepare returns true if the lane's own code is ready to go on. Otherwise it does a piece of the
// work that must come first. A lane with code must be ready before its first frame.
func (l *Lane) Prepare() bool {
	for _, p := range l.programs {
		if !p.Prepare() {
			return false
		}
	}
	if l.Offered == 0 && len(l.programs) > 0 {
		l.sleep(0) // only now is it known whether the code waits for a timer
	}
	return true
}

// CanBranch reports whether the lane could take another course from where it stands. It cannot
// if it was rewound, and its code has run for too long to be brought back there.
func (l *Lane) CanBranch() bool {
	return !slices.ContainsFunc(l.programs, func(p program) bool { return !p.CanBranch() })
}

// ForgetFuture says that the lane, which was rewound, will take another course.
func (l *Lane) ForgetFuture() {
	l.Recent.ForgetFuture()
	for _, p := range l.programs {
		p.ForgetFuture()
	}
}

// Stopped says why the lane's own code does not run, or is empty. A stopped lane declines
// every frame.
func (l *Lane) Stopped() string {
	for _, p := range l.programs {
		if why := p.Stopped(); why != "" {
			return why
		}
	}
	return ""
}

// TakeEffort returns the effort that the lane's own code has cost since the last call.
func (l *Lane) TakeEffort() (effort int64) {
	for _, p := range l.programs {
		effort += p.TakeEffort()
	}
	return effort
}

// Totals returns the scene's totals, and what the lane's own code has watched.
func (l *Lane) Totals() map[string]float64 {
	totals := l.Scene.Totals()
	for _, p := range l.programs {
		p.AddWatches(totals)
	}
	return totals
}
