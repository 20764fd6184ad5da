// Package judge finds the timing faults of a reader's loop or scene. It plays the code on
// chosen frames and looks at what it does. It never reads the text.
package judge

import (
	"errors"
	"strings"

	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/script"
)

// The kinds of finding. A scene's finding has the name of its cause, such as
// [check.PerFrame], or else is FrameDependent.
const (
	FrameLocked   = "frame-locked"
	OneStepAFrame = "one-step-a-frame"
	LostRemainder = "lost-remainder"
	NoClamp       = "no-clamp"
	WrongUnit     = "wrong-unit"
	WrongBlend    = "wrong-blend"
	StaleDT       = "stale-dt"
	FirstFrame    = "first-frame"
	NeverEnds     = "never-ends"
	GainsTime     = "gains-time"

	NoSteps        = "no-steps"
	Error          = "error"
	FrameDependent = "frame-dependent"
)

// ErrCancelled is returned when Options.Progress has asked to stop.
var ErrCancelled = errors.New("the check was cancelled")

// Options may be left zero.
type Options struct {
	Seconds   float64 // of wall time on each display
	Tolerance float64 // for a scene's watches; see [check.Compare]
	// Progress is called every few milliseconds with how much is done, from 0 to 1.
	// If it returns false the check stops.
	Progress func(done float64) bool
}

// MaxSeconds is the longest check.
const MaxSeconds = 600

// displays are the rates of lanes a, b and c.
var displays = [...]float64{30, 60, 144}

// threeDisplays sets them in a link.
const threeDisplays = "a.hz=30&b.hz=60&c.hz=144"

// faultFinding words what stopped the code.
func faultFinding(f *script.Fault, shows string) check.Finding {
	evidence := "It stopped: " + f.Message
	if !strings.HasSuffix(evidence, "?") {
		evidence += "."
	}
	finding := check.Finding{Kind: Error, Line: f.Line, Evidence: evidence, Cure: "Mend that, and the check can go on.", Link: shows}
	switch f.Kind {
	case script.Endless:
		finding.Kind = NeverEnds
		finding.Cure = "Make each pass of a while loop bring its end nearer, as by taking the step off the time owed."
	case script.Idle:
		finding.Kind = NoSteps
		finding.Cure = "In each frame call update(dt), and then ask for the next frame with requestAnimationFrame."
	}
	return finding
}

// linkTo returns the link of some settings with some code.
func linkTo(c link.Catalog, query string, code link.Pair) string {
	q, _ := link.ParseQuery(query) // ours, and short
	e, _ := c.Build(append(q, code))
	return e.String()
}

func ms(seconds float64) string { return script.Figure(float64(seconds*1000)) + " ms" }

func secs(seconds float64) string { return number.Short(seconds, 2) + " s" }
