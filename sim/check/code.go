package check

import (
	"errors"
	"strings"
	"time"

	"ticklab/sim/script"
)

// MaxSeconds is the longest check, in wall seconds on each machine.
const MaxSeconds = 600

// ThreeDisplays is the link of the usual machines: a phone that saves power, most displays, and a player's.
const ThreeDisplays = "a.hz=30&b.hz=60&c.hz=144"

// ErrCancelled is returned when Options.Progress has asked to stop.
var ErrCancelled = errors.New("the check was cancelled")

// Options are for the check of a loop or a scene. They may be left zero.
type Options struct {
	Seconds   float64 // of wall time on each display
	Tolerance float64 // for a scene's watches; see [Tolerance]
	// Input is what to press. With none the check plays by itself, unless it is Idle.
	Input []script.Event
	Idle  bool

	// These are for a scene.
	From    float64         // watches are compared from so many seconds on
	Watches []string        // expressions to watch, besides what the code does
	Capture []time.Duration // the first lane's frames, as wall times

	// Progress is called every few milliseconds with how much is done, from 0 to 1.
	// If it returns false the check stops.
	Progress func(done float64) bool
}

// FaultFinding words what stopped a piece of code. link shows it.
func FaultFinding(f *script.Fault, link string) Finding {
	evidence := "It stopped: " + f.Message
	if !strings.HasSuffix(evidence, "?") {
		evidence += "."
	}
	kind := Error
	switch f.Kind {
	case script.Endless:
		kind = NeverEnds
	case script.Idle:
		kind = NoSteps
	}
	finding := NewFinding(kind, evidence, link)
	finding.Line = f.Line
	if strings.HasPrefix(f.Message, "ReferenceError") || strings.HasPrefix(f.Message, "TypeError") {
		finding.Cure = "Mend that line, or take it out: the code runs alone, with no real page and no other files. To check a whole game, give its HTML file."
	}
	return finding
}
