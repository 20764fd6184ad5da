package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"ticklab/sim/link"
)

const (
	// Budget is the most effort that one headless run may take, where moving one
	// body for one step is 1 and each frame and step adds 25. It allows the
	// default link about a day of wall time, and takes seconds to use up.
	Budget = 1_000_000_000
	// MaxWall is the longest wall time of a run. At the highest time scale, game
	// time then still fits in 64 bits of nanoseconds.
	MaxWall = 10_000_000 * time.Second
	// DefaultSeconds is the length of a headless run unless one is given.
	DefaultSeconds = 10
)

// ErrBudget is returned for a run that would go past [Budget] or [MaxWall].
var ErrBudget = fmt.Errorf("the run is past the budget of work (%d body updates, or %.0f s of wall time): "+
	"ask for fewer seconds, steps or shots", Budget, MaxWall.Seconds())

// Length says where a headless run stops. The zero value is [DefaultSeconds].
type Length struct {
	seconds float64
	steps   int64
	kind    int
}

const (
	byDefault = iota
	bySeconds
	bySteps
)

// Seconds stops after the last frame at or before n wall seconds.
func Seconds(n float64) Length { return Length{seconds: n, kind: bySeconds} }

// Steps stops each lane after exactly n steps, even in mid-frame.
func Steps(n int64) Length { return Length{steps: n, kind: bySteps} }

func (n Length) goal() (goal, error) {
	switch {
	case n.kind == byDefault:
		return until(DefaultSeconds * time.Second), nil
	case n.kind == bySteps && n.steps < 0:
		return goal{}, errors.New("steps must be 0 or more")
	case n.kind == bySteps:
		return goal{MaxWall, n.steps, math.MaxInt64}, nil
	case n.seconds < 0 || math.IsNaN(n.seconds):
		return goal{}, errors.New("seconds must be 0 or more")
	case n.seconds > MaxWall.Seconds():
		return goal{}, ErrBudget
	default:
		return until(time.Duration(math.Round(n.seconds * 1e9))), nil
	}
}

// Simulate runs a link on the model clock and reports on it. Parts of the link
// that could not be used as given are among the report's warnings.
func Simulate(address string, n Length) (Report, error) {
	e, notices, err := link.Parse(address)
	if err != nil {
		return Report{}, err
	}
	g, err := n.goal()
	if err != nil {
		return Report{}, err
	}
	if e.Real() {
		notices = append(notices, "clock: only a page has the real clock, so this run used the model")
	}
	r, effort := New(e), int64(Budget)
	for _, l := range r.lanes {
		if !l.advance(g, nil, &effort) || n.kind == bySteps && l.steps < g.steps {
			return Report{}, ErrBudget
		}
	}
	report := r.Report()
	report.Warnings = slices.Insert(report.Warnings, 0, notices...)
	return report, nil
}
