package sweep

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/scene"
)

// Measure is a number that runs give.
type Measure struct{ Name, Label, Unit string }

// The names of two numbers, both in percent, that a scene with shots may derive. The
// Sweep tab plots them together.
const (
	// Share is the share of finished shots that tunnelled.
	Share = "tunnelledPercent"
	// Formula is the share that the scene predicts from its settings and the run's mean step.
	Formula = "formulaPercent"
)

// reportMeasures are the numbers that every run gives, whatever its scene.
var reportMeasures = []Measure{
	{"frames", "Frames", ""}, {"steps", "Steps", ""}, {"meanStepMs", "Mean step", "ms"},
	{"wallSeconds", "Wall time", "s"}, {"gameSeconds", "Game time", "s"},
	{"owedSeconds", "Time owed", "s"}, {"droppedSeconds", "Time dropped", "s"},
}

// Measures lists the numbers that the runs so far have given: the scene's main number,
// those that it derives, its other totals by name, and then those of every run.
func (s *Sweep) Measures() (all []Measure) {
	kind := s.Base.Scene()
	var names []string
	if kind.MainNumber != "" {
		names = append(names, kind.MainNumber)
	}
	for _, n := range kind.Numbers {
		if n.Derive != nil {
			names = append(names, n.Name)
		}
	}
	given := map[string]float64{}
	maps.Copy(given, kind.New(s.Base.Values(s.Base.Lanes()[0])).Totals())
	for _, p := range s.Points {
		maps.Copy(given, p.Numbers)
	}
	names = append(names, slices.Sorted(maps.Keys(given))...)

	for _, name := range names {
		named := func(m Measure) bool { return m.Name == name }
		if !slices.ContainsFunc(all, named) && !slices.ContainsFunc(reportMeasures, named) {
			all = append(all, describe(kind, name))
		}
	}
	return append(all, reportMeasures...)
}

// describe gives a number the label and unit that its scene declares, if it does.
func describe(kind scene.Kind, name string) Measure {
	for _, n := range kind.Numbers {
		if n.Name == name {
			return Measure{name, cmp.Or(n.Label, label(name)), n.Unit}
		}
	}
	return Measure{name, label(name), ""}
}

// label turns "skippedTiles" into "Skipped tiles".
func label(name string) string {
	var b strings.Builder
	for i, r := range name {
		switch {
		case i == 0:
			b.WriteRune(unicode.ToUpper(r))
		case unicode.IsUpper(r):
			b.WriteByte(' ')
			b.WriteRune(unicode.ToLower(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// numbers returns everything that a lane's finished run gave, by [Measure] name.
func numbers(e link.Experiment, l sim.LaneReport) map[string]float64 {
	n := map[string]float64{}
	maps.Copy(n, l.Scene)
	n["frames"], n["steps"], n["wallSeconds"] = float64(l.Frames), float64(l.Steps), l.WallSeconds
	n["gameSeconds"], n["owedSeconds"], n["droppedSeconds"] = l.GameSeconds, l.OwedSeconds, l.DroppedSeconds
	if l.Steps == 0 {
		return n
	}
	result := scene.Result{Totals: l.Scene, Settings: e.Values(l.Name), MeanStep: l.GameSeconds / float64(l.Steps)}
	n["meanStepMs"] = 1000 * result.MeanStep
	for _, declared := range e.Scene().Numbers {
		if declared.Derive == nil {
			continue
		}
		if x, ok := declared.Derive(result); ok {
			n[declared.Name] = x
		}
	}
	return n
}
