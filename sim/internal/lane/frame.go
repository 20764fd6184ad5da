package lane

import "time"

// Frame is what one frame of a lane did.
type Frame struct {
	Number int64         // counted from 1
	At     time.Duration // its timestamp, before any timer rounds it
	Took   time.Duration // the time since the frame before
	Start  time.Duration // when its work began, which in a browser may be after At
	// Refresh is the rate of a modelled display, in Hz, or 0 for measured frames.
	// OnRefresh says that the frame waited for its display.
	Refresh   float64
	OnRefresh bool

	Steps    int64         // taken in this frame
	Stepped  time.Duration // the sum of those steps
	LastStep time.Duration // the length of the last of them
	StepWork time.Duration // what they cost
	DrawWork time.Duration // the rest of the frame's cost: load, jitter, stalls and drawing

	// The lane's totals as the frame ended.
	AllSteps            int64
	Game, Owed, Dropped time.Duration

	Blend float64 // where the frame drew things: 0 is before the last step, and 1 after it
}
