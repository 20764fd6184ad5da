package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"ticklab/sim/clock"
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
	seconds  float64
	steps    int64
	kind     int
	progress func(done float64)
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

// WithProgress returns the same length, for a run that calls a function now and then with
// how much of it is done, from 0 to 1.
func (n Length) WithProgress(progress func(done float64)) Length {
	n.progress = progress
	return n
}

func (n Length) goal() (goal, error) {
	switch {
	case n.kind == byDefault:
		return until(DefaultSeconds * time.Second), nil
	case n.kind == bySteps && n.steps < 0:
		return goal{}, errors.New("steps must be 0 or more")
	case n.kind == bySteps:
		return afterSteps(n.steps), nil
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
	report, err := SimulateExperiment(e, n)
	if err != nil {
		return Report{}, err
	}
	report.Warnings = slices.Insert(report.Warnings, 0, notices...)
	return report, nil
}

// SimulateExperiment is [Simulate] for an experiment, which may be of any catalog.
func SimulateExperiment(e link.Experiment, n Length) (Report, error) {
	report, reached, err := New(e).complete(n, ModelNotices(e))
	if err == nil && !reached {
		return Report{}, ErrBudget
	}
	return report, err
}

// ModelNotices says what an experiment asks for that a run from [New] cannot give.
func ModelNotices(e link.Experiment) []string {
	if e.Real() {
		return []string{"clock: only a page has the real clock, so this run used the model"}
	}
	return nil
}

// SimulateFrames is [Simulate] on recorded frames, given as wall times since the
// start. The zero Length plays them all.
func SimulateFrames(address string, times []time.Duration, n Length) (Report, error) {
	e, notices, err := link.Parse(address)
	if err != nil {
		return Report{}, err
	}
	report, err := SimulateExperimentFrames(e, times, n)
	report.Warnings = slices.Insert(report.Warnings, 0, notices...)
	return report, err
}

// SimulateExperimentFrames is [SimulateFrames] for an experiment, which may be of any catalog.
func SimulateExperimentFrames(e link.Experiment, times []time.Duration, n Length) (Report, error) {
	var notices []string
	var end time.Duration
	if len(times) > 0 {
		end = slices.Max(times)
	}
	for _, s := range clock.Settings() {
		given := func(lane string) bool { return e.Get(lane, s.Name) != s.Default }
		if !slices.Contains(clock.ReaderSettings(), s) && s != clock.Noise && slices.ContainsFunc(e.Lanes(), given) {
			notices = append(notices, s.Name+": recorded frames keep their times, so it changed nothing")
		}
	}
	if n.kind == byDefault {
		// The extra microsecond covers rounding on the way through seconds.
		n.kind, n.seconds = bySeconds, (end + time.Microsecond).Seconds()
	} else if n.kind == bySeconds && n.seconds > end.Seconds()+1 {
		notices = append(notices, fmt.Sprintf("the frames end at %.3f s, so the run did too", end.Seconds()))
	}
	r := NewFed(e)
	r.Feed(times...)
	return r.completeFed(n, notices)
}

// SimulateRecord is [Simulate] on a record. The zero Length plays all of it.
func SimulateRecord(rec Record, n Length) (Report, error) {
	if n.kind == byDefault || n.kind == bySeconds && n.seconds >= rec.Wall.Seconds() {
		r, err := replay(rec, n)
		if err != nil {
			return Report{}, err
		}
		return r.Report(), nil
	}
	r, err := NewRecorded(rec)
	if err != nil {
		return Report{}, err
	}
	return r.completeFed(n, nil)
}

// completeFed is complete for frames that may run out.
func (r *Run) completeFed(n Length, notices []string) (Report, error) {
	report, reached, err := r.complete(n, notices)
	if err == nil && !reached {
		report.Warnings = append(report.Warnings, fmt.Sprintf("the frames ran out before every lane had taken %d steps", n.steps))
	}
	return report, err
}

// complete plays a new run within the budget. Reached is false if a lane ran out of
// frames before it had taken the steps that were asked for.
func (r *Run) complete(n Length, notices []string) (report Report, reached bool, err error) {
	g, err := n.goal()
	if err != nil {
		return Report{}, false, err
	}
	if err := r.playOut(func(int) goal { return g }, n); err != nil {
		return Report{}, false, err
	}
	reached = true
	for _, t := range r.tracks {
		reached = reached && (n.kind != bySteps || t.Steps == g.steps || t.Stopped() != "")
	}
	report = r.Report()
	report.Warnings = slices.Insert(report.Warnings, 0, notices...)
	return report, reached, nil
}
