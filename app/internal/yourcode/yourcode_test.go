package yourcode

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/app/course"
	"ticklab/app/internal/code"
	"ticklab/app/internal/gallery"
	"ticklab/app/internal/lessons"
	"ticklab/app/internal/page"
	"ticklab/app/internal/pagetest"
	"ticklab/sim/link"
	"ticklab/sim/script"
	"ticklab/sim/script/native"
)

const editorField = "#" + editorID

// world is what lies outside the page in a test.
type world struct {
	framed    bool
	failure   error    // of every download
	waiting   []func() // downloads, which end at the next refresh
	downloads []string
	finished  []string
	machines  []*closer
	stored    map[string]string
}

// closer lets a test close every machine, as a synctest bubble demands.
type closer struct {
	script.VM
	closed bool
}

func (c *closer) Close() {
	if !c.closed {
		c.closed = true
		c.VM.Close()
	}
}

func (w *world) Start() (script.VM, error) {
	vm, err := native.Engine{}.Start()
	w.machines = append(w.machines, &closer{VM: vm})
	return w.machines[len(w.machines)-1], err
}

func (w *world) visit(t *testing.T, address string, test func(r *pagetest.Reader)) {
	t.Helper()
	download := func(part string) error {
		w.downloads = append(w.downloads, part)
		return w.failure
	}
	engine := &Engine{outside: outside{
		engine:     func() (script.Engine, error) { return w, download("engine") },
		editor:     func() error { return download("editor") },
		background: func(work func()) { w.waiting = append(w.waiting, work) },
		framed:     func() bool { return w.framed },
		finished:   func(kind, name string) { w.finished = append(w.finished, kind+" "+name) },
		recall:     func(key string) string { return w.stored[key] },
		remember: func(key, value string) {
			if w.stored != nil {
				w.stored[key] = value
			}
		},
		yield: func() {},
	}}
	add := func(p *page.Page) {
		engine.Prepare(p.Player())
		Add(p, engine, lessons.New(p))
		p.Lab().Watch(func() {
			waiting := w.waiting
			w.waiting = nil
			for _, work := range waiting {
				work()
			}
		})
	}
	start := page.Start{Parts: []func(*page.Page){gallery.Add, add, code.Add}}
	pagetest.VisitIn(t, script.Catalog(engine), address, start, func(r *pagetest.Reader) {
		defer func() {
			for _, m := range w.machines {
				m.Close()
			}
		}()
		test(r)
	})
}

func visit(t *testing.T, address string, test func(r *pagetest.Reader)) {
	t.Helper()
	new(world).visit(t, address, test)
}

// withCode returns the address of a query, with some code under a key.
func withCode(query, key, code string) string {
	q, _ := link.ParseQuery(query)
	lane, name := link.SplitKey(key)
	return "?" + append(q, link.Pair{Lane: lane, Name: name, Value: code}).String()
}

func inEditor(r *pagetest.Reader) string {
	bracketed := r.First(editorField).Attrs["data-text"]
	return bracketed[1 : len(bracketed)-1]
}

func rewrite(r *pagetest.Reader, old, with string) {
	r.Helper()
	if !strings.Contains(inEditor(r), old) {
		r.Fatalf("there is no %q in:\n%s", old, inEditor(r))
	}
	r.Enter(editorField, strings.Replace(inEditor(r), old, with, 1))
}

func steps(r *pagetest.Reader) int64 { return r.Player().Report().Lanes[0].Steps }

var strangers = strings.Replace(script.StarterLoop, "1 / 60", "1 / 100", 1)

func TestNothingIsDownloadedUntilCodeIsWanted(t *testing.T) {
	w := &world{}
	w.visit(t, "?load=50", func(r *pagetest.Reader) {
		r.Wait(time.Second)
		if w.downloads != nil {
			t.Errorf("a page without code downloaded %q", w.downloads)
		}
		r.Press("Your code")
		r.Wait(time.Second)
		slices.Sort(w.downloads)
		if !slices.Equal(w.downloads, []string{"editor", "engine"}) || inEditor(r) != script.StarterLoop || steps(r) < 55 {
			t.Errorf("downloaded %q, took %d steps, and shows:\n%s", w.downloads, steps(r), inEditor(r))
		}
	})
}

func TestTypingRerunsAndAnErrorKeepsTheLastGoodRun(t *testing.T) {
	var address, typed string
	visit(t, "?loop=code", func(r *pagetest.Reader) {
		rewrite(r, "1 / 60", "1 / 10")
		r.Wait(time.Second + time.Second/20)
		if steps(r) != 10 {
			t.Errorf("took %d steps of 1/10 s in a second", steps(r))
		}
		run, revision := r.Player().Run(), r.First(editorField).Attrs["data-revision"]
		rewrite(r, "  last = now;", "  console.log('<b>', now); last = ;")
		r.Sees("Line 9: SyntaxError", "The lanes still run the last code that worked.")
		rewrite(r, "last = ;", "last = later;")
		r.Sees("Line 9: ReferenceError", "A 0.00 s <b> 1000")
		if attrs := r.First(editorField).Attrs; r.Player().Run() != run || attrs["data-line"] != "9" || attrs["data-revision"] != revision {
			t.Errorf("the run was replaced, the line is not marked, or the typing was overwritten: %v", attrs)
		}
		address, typed = r.Address, inEditor(r)
	})
	visit(t, "?"+address, func(r *pagetest.Reader) {
		r.Press("Run this code")
		r.Sees("Line 9: ReferenceError")
		if inEditor(r) != typed {
			t.Errorf("after a reload the editor has:\n%s", inEditor(r))
		}
		rewrite(r, "later", "now")
		r.Sees("!Line 9")
		if r.Player().Experiment().Owns(link.All, link.LoopDraft.Name) {
			t.Error("code that runs is still a draft")
		}
	})
}

func TestTextThatCannotRunIsExplained(t *testing.T) {
	visit(t, "?loop=code", func(r *pagetest.Reader) {
		run := r.Player().Run()
		for _, c := range [][2]string{
			{"", "never calls update"},
			{"while (true) {}", "does not return"},
			{"setInterval(() => draw(), 10)", "never calls update"},
			{strings.Repeat("é", link.MaxCode+1), "has 50001 characters, and may have 50000"},
			{strings.Repeat("x", 6*link.MaxCode), "far too long"},
		} {
			r.Enter(editorField, c[0])
			r.Sees(c[1])
		}
		if r.Player().Run() != run {
			t.Error("the last good run was replaced")
		}
	})
}

func TestAStrangersCodeIsShownAndWaits(t *testing.T) {
	for _, address := range []string{
		withCode("loop=code", "loopcode", strangers),
		withCode("loop=code&embed=1&show=picture", "loopcode", strangers),
		withCode("loop=code&exercise=clamp", "a.loopcode", strangers),
		withCode("loop=code", "loopdraft", strangers),
	} {
		w := &world{}
		w.visit(t, address, func(r *pagetest.Reader) {
			r.Wait(time.Second)
			r.Press("Check my code")
			if len(w.machines) > 0 || inEditor(r) != strangers {
				t.Errorf("%s: %d machines ran unasked, and the editor has:\n%s", address, len(w.machines), inEditor(r))
			}
			r.Press("Run this code")
			r.Wait(time.Second)
			if steps(r) < 95 {
				t.Errorf("%s: took %d steps after the click", address, steps(r))
			}
		})
	}
}

func TestCodeThatNoLaneRunsYetWaitsToo(t *testing.T) {
	w := &world{}
	w.visit(t, withCode("loop=fixed", "loopcode", strangers), func(r *pagetest.Reader) {
		r.Enter("Lane A loop", "code")
		r.Wait(time.Second)
		r.Sees("Run this code")
		if len(w.machines) > 0 {
			t.Error("it ran unasked")
		}
		r.Enter("#code-examples", "drag")
		r.Wait(time.Second)
		r.Sees("!Run this code", "The lanes part at")
	})
}

func TestAHostsCodeRunsAtOnceAndAtItsStep(t *testing.T) {
	w := &world{framed: true}
	w.visit(t, withCode("loop=code&embed=1&step=42", "loopcode", strangers), func(r *pagetest.Reader) {
		if steps(r) != 42 || !slices.Equal(w.downloads, []string{"engine"}) {
			t.Errorf("it is at step %d, and downloaded %q", steps(r), w.downloads)
		}
	})
}

func TestAMissingEngineIsExplainedAndCanBeTriedAgain(t *testing.T) {
	w := &world{failure: errors.New("there was no npm")}
	w.visit(t, "?a.loop=code&b.loop=fixed", func(r *pagetest.Reader) {
		r.Sees("Your code is missing: there was no npm.", "const STEP")
		w.failure = nil
		r.Press("Try again")
		r.Wait(time.Second)
		r.Sees("!is missing", "!not started")
	})
}

func TestEditThisLoopStartsFromTheListing(t *testing.T) {
	visit(t, "?v=1", func(r *pagetest.Reader) {
		r.Press("Examples")
		r.Use(r.Find(".card")[0].Child("a"), "") // its link is read without the kinds of code
		r.Enter("Lane A loop", "code")
		r.Enter("Lane B loop", "fixed")
		r.Page.Inspect("code", "b")
		r.Press("Edit this loop")
		r.Wait(2 * time.Second)
		if e := r.Player().Experiment(); e.Loop("b").Name != link.CodeKind || !strings.Contains(inEditor(r), "const dt = 1 / 60;") {
			t.Errorf("the link is %s, and the editor has:\n%s", e, inEditor(r))
		}
		r.Press("Loop")
		if inEditor(r) != script.StarterLoop {
			t.Errorf("lane A's code is:\n%s", inEditor(r))
		}
	})
}

func TestAnExerciseIsPassedByTheCheckAndTicked(t *testing.T) {
	visit(t, "?v=1", func(r *pagetest.Reader) {
		r.Press("Lessons")
		r.Press("Add the clamp")
		r.Press("Check my code")
		r.Sees("Exercise 3 of 5", "no-clamp", "!Passed")
		r.Press("Show it")
		r.Sees("Exercise 3 of 5", "no-clamp")
		rewrite(r, "(now - last) / 1000", "Math.min(now - last, 250) / 1000")
		r.Sees("!no-clamp")
		r.Press("Check my code")
		r.Sees("Passed")
		r.Press("Start again")
		r.Sees("!Passed")
		r.Press("Lessons")
		r.Sees("Survive a stall Done")
	})
}

func TestEqualLanesDoNotPassASceneExercise(t *testing.T) {
	visit(t, "?exercise=drag&embed=1&theme=dark", func(r *pagetest.Reader) {
		e, _, _ := r.Player().Experiment().Apply("a.hz=60&c.hz=60")
		r.Page.Change(e)
		r.Press("Check my code")
		r.Sees("distance is ", "!Passed")
		rewrite(r, "*= 0.985", "*= Math.pow(0.985, dt * 60)")
		r.Press("Check my code")
		r.Sees("Passed")

		// A host page names another.
		e, _, _ = r.Player().Experiment().Apply("exercise=locked")
		r.Page.Change(e)
		want, _ := course.Exercises()[0].Experiment(e.Catalog()).With(link.Query{{Name: "embed", Value: "1"}, {Name: "theme", Value: "dark"}})
		if got := r.Player().Experiment(); got.String() != want.String() {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestAnAuthorSetsAnExerciseByALink(t *testing.T) {
	var address string
	visit(t, "?loop=code", func(r *pagetest.Reader) {
		rewrite(r, "draw(owed / STEP)", "draw()")
		r.Enter("#exercise-name", "Week 3")
		r.Enter("#exercise-task", "Make it smooth.")
		r.Enter("#exercise-goal", "fixed,blend")
		r.Press("Copy its link")
		address = r.Copied
	})
	w := &world{framed: true}
	w.visit(t, address, func(r *pagetest.Reader) {
		r.Press("Check my code")
		r.Sees("Week 3", "Make it smooth.", "Not yet. It does not blend")
		rewrite(r, "draw()", "draw(owed / STEP)")
		r.Press("Check my code")
		if !slices.Equal(w.finished, []string{"exercise Week 3"}) {
			t.Errorf("the host was told %q", w.finished)
		}
	})
	visit(t, "?exercise=acumulator", func(r *pagetest.Reader) { r.Sees("no exercise called", "acumulator") })
}

func TestTheChartSaysWhereLanesPart(t *testing.T) {
	const scene = `let t = 0, n = 0;
function update(dt) { t += dt; if (t > 1) n++; watch("t", t); watch("n", n); }`
	w := &world{framed: true}
	w.visit(t, withCode("scene=code&loop=variable&a.hz=30&b.hz=60", "scenecode", scene), func(r *pagetest.Reader) {
		r.Wait(2 * time.Second)
		r.Sees("The lanes agree.")
		r.Press("n")
		r.Sees("The lanes part at 1.1")
	})
}
