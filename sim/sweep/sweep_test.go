package sweep_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"ticklab/sim"
	"ticklab/sim/internal/scenes"
	"ticklab/sim/link"
	"ticklab/sim/sweep"
)

func Example() {
	e, _, _ := link.Parse("loop=locked")
	s, err := sweep.New(e, "a", 10, "hz=30,60,144")
	for err == nil && !s.Done() {
		err = s.Advance()
	}
	for _, p := range s.Points {
		fmt.Printf("%s Hz: %.0f game seconds\n", p.Values[0], p.Numbers["gameSeconds"])
	}
	// Output:
	// 30 Hz: 5 game seconds
	// 60 Hz: 10 game seconds
	// 144 Hz: 24 game seconds
}

func finished(t testing.TB, query, lane string, seconds float64, axes ...string) *sweep.Sweep {
	t.Helper()
	e, _, _ := link.Parse(query)
	s, err := sweep.New(e, lane, seconds, axes...)
	for err == nil && !s.Done() {
		err = s.Advance()
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachPointIsTheRunOfItsLink(t *testing.T) {
	s := finished(t, "clock=real&b.load=3&jitter=9&shots=400", "b", 4, "load=0:50:3", "loop=variable,locked")
	for i, p := range s.Points {
		if want := []string{[]string{"0", "25", "50"}[i%3], []string{"variable", "locked"}[i/3]}; !slices.Equal(p.Values, want) || p.Experiment.Get("b", "load") != want[0] {
			t.Errorf("point %d is %v (%s), want %v", i, p.Values, p.Experiment, want)
		}
		report, err := sim.Simulate(p.Experiment.String(), sim.Seconds(4))
		if err != nil || len(report.Warnings) > 0 || len(report.Lanes) != 1 {
			t.Fatal(report, err)
		}
		if l := report.Lanes[0]; l.GameSeconds != p.Numbers["gameSeconds"] || l.Scene["tunnelled"] != p.Numbers["tunnelled"] {
			t.Errorf("%s: swept %v, but ran %v", p.Experiment, p.Numbers, l)
		}
	}
}

func TestTheFormulaMeetsTheMeasuredShare(t *testing.T) {
	s := finished(t, "loop=fixed&shots=600", "a", 10, "rate=10,20,60", "collide")
	for _, p := range s.Points {
		if math.Abs(p.Numbers[sweep.Share]-p.Numbers[sweep.Formula]) > 3 {
			t.Errorf("%v: %v", p.Values, p.Numbers)
		}
	}
	if got := s.Points[1].Numbers[sweep.Formula]; math.Round(got) != 56 {
		t.Errorf("at 20 Hz the formula gives %v", got)
	}
}

func TestEverySettingHasUsualValues(t *testing.T) {
	for _, kind := range scenes.Kinds() {
		e, _, _ := link.Parse("scene=" + kind.Name)
		for _, each := range sweep.Settings(e, "b") {
			if s, err := sweep.New(e, "b", 1, each.Name); err != nil || s.Size() < 2 {
				t.Errorf("%s, %s: %v", kind.Name, each.Name, err)
			}
		}
	}
}

func TestEveryScenesMainNumberComesFirstAndShowsItsFault(t *testing.T) {
	for _, kind := range scenes.Kinds() {
		s := finished(t, "scene="+kind.Name, "a", 10, "rate=7,60", "loop=fixed,locked")
		if first := s.Measures()[0]; first.Name != kind.MainNumber {
			t.Errorf("%s: the main number is %q, but %q comes first", kind.Name, kind.MainNumber, first.Name)
		}
		values := map[float64]bool{}
		for _, p := range s.Points {
			x, ok := p.Numbers[kind.MainNumber]
			if !ok {
				t.Errorf("%s did not give %q", p.Experiment, kind.MainNumber)
			}
			values[x] = true
		}
		if len(values) < 2 {
			t.Errorf("%s: %q is %v whatever the loop and its rate", kind.Name, kind.MainNumber, values)
		}
	}
}

func TestMeasuresHaveTheirScenesLabelsAndUnits(t *testing.T) {
	for query, want := range map[string][]sweep.Measure{
		"scene=wall":   {{sweep.Share, "Shots that tunnel", "%"}, {sweep.Formula, "Formula", "%"}, {"blocked", "Blocked", ""}},
		"scene=gun":    {{"perSecond", "Per second", "/s"}, {"burst", "Burst", ""}, {"ideal", "Ideal", ""}},
		"scene=follow": {{"lag", "Lag", "px"}, {"camera", "Camera", "px"}, {"lead", "Lead", "px"}},
	} {
		if got := finished(t, query, "a", 1, "hz=30").Measures()[:3]; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", query, got, want)
		}
	}
}

func TestEveryScenesSuggestedAxisCanBeSwept(t *testing.T) {
	for _, kind := range scenes.Kinds() {
		if hint := kind.Sweep; hint.Setting != "" {
			finished(t, "scene="+kind.Name, "a", 1, hint.Setting+"="+hint.Values)
		}
	}
}

func TestAHeavyRunIsDoneInSlices(t *testing.T) {
	e, _, _ := link.Parse("shots=20000")
	s, _ := sweep.New(e, "a", 3600, "hz=60")
	if err := s.Advance(); err != nil || s.Progress() <= 0 || s.Progress() > 0.001 {
		t.Errorf("one call did %v: %v", s.Progress(), err)
	}
}

func TestBadPlansAreExplained(t *testing.T) {
	for axes, want := range map[string]string{
		"": "one setting, or two", "theme": "not a setting", "rate": "not a setting", "hz=0:60": "outside", "hz=": "missing",
		"hz=1:2:1": "count", "hz=1:2:3:4": "FROM:TO", "hz=nan": "not a number", "vsync=maybe": "not one of",
		"hz hz": "different", "hz=1:99:99 load=1:99:99": "9801 runs",
	} {
		if _, err := sweep.New(link.Default(), "a", 10, strings.Fields(axes)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", axes, err, want)
		}
	}
}

func BenchmarkTwentyByTwenty(b *testing.B) {
	for b.Loop() {
		finished(b, "", "a", 10, "hz", "speed=200:4000")
	}
}
