package course_test

import (
	"slices"
	"strings"
	"testing"

	"ticklab/app/course"
	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/check/loop"
	"ticklab/sim/check/scene"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

var catalog = script.Catalog(native.Engine{})

func checkScene(t *testing.T, e link.Experiment, seconds float64) check.Result {
	t.Helper()
	result, err := scene.Check(native.Engine{}, e, check.Options{Tolerance: check.Tolerance, Seconds: seconds})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func checkLoop(t *testing.T, code string) loop.Result {
	t.Helper()
	result, err := loop.Check(native.Engine{}, code, check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestInEachExampleOnlyTheWrongHalfFails(t *testing.T) {
	for _, x := range course.Examples() {
		e := x.Experiment(catalog)
		if e.Scene().Name != link.CodeKind {
			wrong, right := checkLoop(t, e.Get("a", link.LoopCode.Name)), checkLoop(t, e.Get("b", link.LoopCode.Name))
			if !wrong.Failed() || right.Failed() {
				t.Errorf("%s: wrong has %+v, and right %+v", x.Slug, wrong.Findings, right.Findings)
			}
			continue
		}
		seconds := 0.0 // the usual length
		if testing.Short() && x.Slug != "drift" {
			seconds = 3 // all the others have parted by then
		}
		result := checkScene(t, e, seconds)
		want := check.Differs
		if x.Slug == "drift" {
			want = check.Unknown // a step that is 0.9 ns longer is no fault
		}
		if result.Verdict != want {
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
	const accumulator = "for (frame.owed = (frame.owed ?? 0) + elapsed; frame.owed >= STEP; frame.owed -= STEP) update(STEP);"
	answers := map[string][][]string{ // what to replace in the starter: rightly, and then not
		"locked": {
			{"update(1 / 60);", "update((now - (frame.last ?? now)) / 1000); frame.last = now;"},
			{"update(1 / 60);", "update(0);"},
		},
		"accumulator": {
			{"update(elapsed);", accumulator},
			{"update(elapsed);", accumulator, "1 / 60", "1 / 5"},
			{"update(elapsed);", "update(elapsed / 2); update(elapsed / 2);"},
			{"update(elapsed);", strings.Replace(accumulator, "update(STEP)", "update(STEP * 1000)", 1)},
		},
		"clamp": {{"(now - last) / 1000", "Math.min(now - last, 250) / 1000"}, {"(now - last) / 1000", "Math.min((now - last) / 1000, 5)"}},
		"blend": {
			{"  draw(1);", "draw(owed / STEP);"},
			{"  draw(1);", "draw(0);", "1 / 10", "1 / 1000"},
			{"  draw(1);", "draw(owed / STEP);", "1 / 10", "1 / 60"},
			{"  draw(1);", "draw(0.5);"},
		},
		"drag": {
			{"*= 0.985", "*= 0.985 ** (60 * dt)"},
			{`watch("distance", distance)`, `watch("distance", 494 * (1 - Math.exp(-performance.now() / 1000)))`},
			{"*= 0.985", "*= 1"},
			{"distance += speed * dt", "distance = Math.min(distance + 300 * dt, 494)"},
		},
	}
	for _, x := range course.Exercises() {
		e := x.Experiment(catalog)
		if set, ok := course.ExerciseOf(e); !ok || set.Title != x.Title {
			t.Errorf("%s is not set by its own link", x.Slug)
		}
		lacks := func(pairs ...string) string {
			edit := strings.NewReplacer(pairs...).Replace
			if e.Scene().Name != link.CodeKind {
				code := edit(e.Get("a", link.LoopCode.Name))
				return x.LoopLacks(native.Engine{}, code, checkLoop(t, code))
			}
			code := edit(e.Get("a", link.SceneCode.Name))
			edited, _ := e.Set(link.All, link.SceneCode.Name, code)
			return x.SceneLacks(native.Engine{}, code, checkScene(t, edited, 3))
		}
		if lack := lacks(answers[x.Slug][0]...); lack != "" {
			t.Errorf("%s: the answer lacks %q", x.Slug, lack)
		}
		dodges := slices.Concat(answers[x.Slug][1:], [][]string{nil}) // nil is the starter
		if testing.Short() {
			dodges = dodges[:1]
		}
		for _, dodge := range dodges {
			if lacks(dodge...) == "" {
				t.Errorf("%s is passed by %q", x.Slug, dodge)
			}
		}
	}
}
