package play

// A player's state has three parts, which change independently: where its frames
// come from, what the reader has asked for, and how far the run has got with that.

// source is where the frames come from. It changes only when the run starts again.
type source int

const (
	modelled  source = iota // a simulated machine for each lane
	realClock               // the caller's own frames
	recording               // a run that somebody shared, or a capture
)

// mode is what the reader has asked for. Only [mode.after] changes it.
type mode int

const (
	playing  mode = iota
	paused        // the clock stands still
	stepping      // paused, but one more frame is wanted
	asking        // paused until the reader agrees to real load
)

// cause is something that may change the mode.
type cause int

const (
	played    cause = iota // the reader pressed Play, which agrees to real load
	halted                 // the reader pressed Pause, or the run reached its end
	stepAsked              // the reader wants a single frame
	stepOver               // that frame was played, or the run was moved elsewhere
	loadFound              // there is real load that the reader has not agreed to
)

// after returns the mode that follows a cause.
func (m mode) after(c cause) mode {
	switch {
	case c == played:
		return playing
	case c == loadFound || m == asking:
		return asking
	case c == stepAsked:
		return stepping
	case c == halted && m == playing, c == stepOver && m == stepping:
		return paused
	}
	return m
}

// progress is how the run stands to the player's clock. One callback simulates only
// so much, so the run can be left part of the way.
type progress int

const (
	level   progress = iota // it has played every frame up to the clock
	behind                  // it has steps left to take; the clock waits for them
	seeking                 // it is on its way to the player's target
	parked                  // it has stopped on a long way that nobody asked for, until [Play]
)
