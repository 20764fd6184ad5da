package course_test

import (
	"strings"
	"testing"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/course"
	"ticklab/sim/script/judge"
	"ticklab/sim/script/native"
)

var catalog = script.Catalog(native.Engine{})

func checkScene(t *testing.T, e link.Experiment, seconds float64) check.Result {
	t.Helper()
	result, err := judge.CheckScene(e, judge.Options{Tolerance: check.Tolerance, Seconds: seconds})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func checkLoop(t *testing.T, code string) judge.Loop {
	t.Helper()
	result, err := judge.CheckLoop(native.Engine{}, code, judge.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestInEachExampleOnlyTheWrongHalfFails(t *testing.T) {
	for _, x := range course.Examples() {
		e := x.Experiment(catalog)
		if e.Scene().Name != script.Name {
			wrong, right := checkLoop(t, e.Get("a", link.LoopCode.Name)), checkLoop(t, e.Get("b", link.LoopCode.Name))
			if !wrong.Failed() || right.Failed() {
				t.Errorf("%s: wrong has %+v, and right %+v", x.Slug, wrong.Findings, right.Findings)
			}
			continue
		}
		result := checkScene(t, e, 0)
		if result.Verdict != check.Differs {
			t.Errorf("%s: %+v", x.Slug, result)
		}
		for _, w := range result.Watches {
			if w.Agrees != strings.HasPrefix(w.Name, "right") {
				t.Errorf("%s: %+v", x.Slug, w)
			}
		}
	}
}

func TestRunsDriftApartFromRoundingAlone(t *testing.T) {
	examples := course.Examples()
	e := examples[len(examples)-1].Experiment(catalog)
	report, _ := sim.SimulateExperiment(e, sim.Steps(600))
	if report.Lanes[0].Hash != report.Lanes[1].Hash {
		t.Errorf("equal steps gave %+v", report.Lanes)
	}
	if parted := checkScene(t, e, 0).Watches[0].PartedSeconds; parted < 2 || parted > 9 {
		t.Errorf("the runs parted after %g s", parted)
	}
}

func TestAnExerciseIsPassedByItsAnswerAndNotByADodge(t *testing.T) {
	answers := map[string][2][]string{ // what to replace in the starter: rightly, and then not
		"locked": {
			{"update(1 / 60);", "update((now - (frame.last ?? now)) / 1000); frame.last = now;"},
			{"update(1 / 60);", "update(0);"},
		},
		"accumulator": {
			{"update(elapsed);", "for (frame.owed = (frame.owed ?? 0) + elapsed; frame.owed >= STEP; frame.owed -= STEP) update(STEP);"},
			{"update(elapsed);", "update(elapsed / 2); update(elapsed / 2);"},
		},
		"clamp": {{"(now - last) / 1000", "Math.min(now - last, 250) / 1000"}, {"(now - last) / 1000", "Math.min((now - last) / 1000, 5)"}},
		"blend": {{"  draw(1);", "draw(owed / STEP);"}, {"  draw(1);", "draw(0.5);"}},
		"drag":  {{"*= 0.985", "*= 0.985 ** (60 * dt)"}, {"*= 0.985", "*= 1"}},
	}
	for _, x := range course.Exercises() {
		e := x.Experiment(catalog)
		if set, ok := course.ExerciseOf(e); !ok || set.Title != x.Title {
			t.Errorf("%s is not set by its own link", x.Slug)
		}
		lacks := func(pairs ...string) string {
			edit := strings.NewReplacer(pairs...).Replace
			if e.Scene().Name != script.Name {
				return x.LoopLacks(checkLoop(t, edit(e.Get("a", link.LoopCode.Name))))
			}
			edited, _ := e.Set(link.All, link.SceneCode.Name, edit(e.Get("a", link.SceneCode.Name)))
			return x.SceneLacks(checkScene(t, edited, 0))
		}
		if starter, right, dodge := lacks(), lacks(answers[x.Slug][0]...), lacks(answers[x.Slug][1]...); starter == "" || right != "" || dodge == "" {
			t.Errorf("%s: the starter lacks %q, the answer %q, and the dodge %q", x.Slug, starter, right, dodge)
		}
	}
}
