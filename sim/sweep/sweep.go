// Package sweep runs one lane again and again on the model clock, while one or two
// of its settings vary. It answers "would this break on a machine I don't own?".
package sweep

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

// The limits of one sweep.
const (
	MaxValues  = 200  // on one axis
	MaxRuns    = 2500 // in all
	MaxSeconds = 3600 // of wall time in each run
)

// slice is the effort of one call of [Sweep.Advance]: a millisecond or so. Each call
// counts in full against [sim.Budget].
const slice = 50_000

// Sweep is a grid of runs, done one after another. Treat its fields as read-only.
type Sweep struct {
	Base    link.Experiment // the lane alone, on the model clock
	Seconds float64
	Axes    []Axis
	// Points holds the finished runs. The first axis varies fastest.
	Points []Point

	run   *sim.Run // in progress
	spent int64
}

// Point is one finished run.
type Point struct {
	Values     []string // one for each axis
	Experiment link.Experiment
	Numbers    map[string]float64 // by [Measure] name; one that the run did not give is absent
	Warnings   []string
}

// New plans a sweep of a lane, with runs of so many wall seconds. An axis is
// "hz=30:240:8" for 8 values from 30 to 240, "hz=60,144" for a list, or "hz" for
// the [Usual] values.
func New(e link.Experiment, lane string, seconds float64, axes ...string) (*Sweep, error) {
	switch {
	case !slices.Contains(e.Lanes(), lane):
		return nil, fmt.Errorf("there is no lane %s", setting.Quote(lane))
	case len(axes) < 1 || len(axes) > 2:
		return nil, errors.New("vary one setting, or two")
	case !(seconds > 0 && seconds <= MaxSeconds):
		return nil, fmt.Errorf("a run must last more than 0 and at most %d seconds", MaxSeconds)
	}
	s := &Sweep{Base: alone(e, lane), Seconds: seconds}
	offered := Settings(e, lane)
	variesLoop := func(text string) bool {
		a, err := parseAxis(offered, text)
		return err == nil && a.Setting.Name == link.Loop.Name
	}
	if slices.ContainsFunc(axes, variesLoop) {
		offered = append(offered, loop.SettingsOf(e.Catalog().Loops())...) // which some other loop may read
	}
	for _, text := range axes {
		if why := e.Scene().Undeclared; why != "" && strings.HasPrefix(text, link.ParamPrefix) {
			return nil, errors.New("the scene's code has " + why)
		}
		a, err := parseAxis(offered, text)
		if err != nil {
			return nil, err
		}
		s.Axes = append(s.Axes, a)
	}
	if len(axes) == 2 && s.Axes[0].Setting == s.Axes[1].Setting {
		return nil, errors.New("vary two different settings")
	}
	if s.Size() > MaxRuns {
		return nil, fmt.Errorf("that is %d runs, and a sweep may have %d", s.Size(), MaxRuns)
	}
	return s, nil
}

// Size returns how many runs there are in all.
func (s *Sweep) Size() int {
	size := 1
	for _, a := range s.Axes {
		size *= len(a.Values)
	}
	return size
}

// Done reports whether every run has finished.
func (s *Sweep) Done() bool { return len(s.Points) == s.Size() }

// Progress returns how much is done, from 0 to 1.
func (s *Sweep) Progress() float64 {
	runs := float64(len(s.Points))
	if s.run != nil {
		runs += s.run.Place(0).At.Seconds() / s.Seconds
	}
	return runs / float64(s.Size())
}

// Advance does a small, bounded amount of work, however heavy a run is. It fails
// once the sweep as a whole has spent [sim.Budget].
func (s *Sweep) Advance() error {
	if s.Done() {
		return nil
	}
	s.spent += slice
	if s.spent > sim.Budget {
		return fmt.Errorf("the sweep used up its budget of %d body updates after %d of %d runs: ask for fewer runs, seconds or shots",
			sim.Budget, len(s.Points), s.Size())
	}
	if s.run == nil {
		s.run = sim.New(s.next().Experiment)
	}
	if s.run.Advance(time.Duration(math.Round(s.Seconds*1e9)), slice) {
		p, report := s.next(), s.run.Report()
		p.Numbers, p.Warnings = numbers(p.Experiment, report.Lanes[0]), report.Warnings
		s.Points, s.run = append(s.Points, p), nil
	}
	return nil
}

// next returns the first point that is not finished.
func (s *Sweep) next() Point { return s.at(s.Base, len(s.Points)) }

// at gives a lane that is alone the values of the point at an index.
func (s *Sweep) at(base link.Experiment, index int) Point {
	p := Point{Experiment: base}
	for _, a := range s.Axes {
		value := a.Values[index%len(a.Values)]
		index /= len(a.Values)
		p.Values = append(p.Values, value)
		// Shared, so that the page's own controls show it. The axis has checked it.
		p.Experiment, _ = p.Experiment.Unset(base.Lanes()[0], a.Setting.Name).Set(link.All, a.Setting.Name, value)
	}
	return p
}
