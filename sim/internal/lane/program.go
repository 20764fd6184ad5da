package lane

// program is a loop or a scene that runs somebody's own code.
type program interface {
	// Stopped says why the code does not run, or is empty. A few words come first, and
	// then ": " and the rest.
	Stopped() string
	// TakeEffort returns the effort that the code has cost since the last call.
	TakeEffort() int64
	// AddWatches adds the numbers that the code has watched to a report's totals.
	AddWatches(totals map[string]float64)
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
