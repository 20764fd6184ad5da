package yourcode

import (
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/pagetest"
	"ticklab/sim/script"
)

func withStorage() *world { return &world{stored: map[string]string{}} }

func holds(r *pagetest.Reader, want string) {
	r.Helper()
	if got := inEditor(r); got != want {
		r.Errorf("the editor has:\n%s\nwant:\n%s", got, want)
	}
}

func TestYourCodeBringsBackCodeThatNoLaneRuns(t *testing.T) {
	for _, c := range []struct{ address, lane, setting, other, typed string }{
		{"?loop=code", "a", "loop", "fixed", strangers},
		{"?loop=code", "a", "loop", "fixed", "it does not parse"},
		{withCode("a.loop=fixed&b.loop=code", "b.loopcode", script.StarterLoop), "b", "loop", "fixed", strangers},
		{"?scene=code", "", "scene", "race", "function update() {}"},
	} {
		var address string
		visit(t, c.address, func(r *pagetest.Reader) {
			r.Enter(editorField, c.typed)
			e, _ := r.Player().Experiment().Set(c.lane, c.setting, c.other)
			r.Page.Change(e)
			address = e.String()
			r.Press("Your code")
			holds(r, c.typed)
		})
		visit(t, "?"+address, func(r *pagetest.Reader) {
			r.Press("Your code")
			holds(r, c.typed)
		})
	}
}

func TestTypedCodeOutlivesOpeningSomethingElse(t *testing.T) {
	w := withStorage()
	w.visit(t, "?loop=code", func(r *pagetest.Reader) {
		rewrite(r, "1 / 60", "1 / 10")
		rewrite(r, "1 / 10", "1 / 100")
		r.Enter("#code-examples", "drag")
		r.Enter(editorField, "function update() {}")
		r.Enter("#code-examples", fingerprint(strangers))
		holds(r, strangers)
	})
	if works := strings.Count(w.stored[worksKey], "\n") + 1; works != 2 {
		t.Errorf("two pieces of code are kept as %d", works)
	}
	w.visit(t, "?v=1", func(r *pagetest.Reader) {
		r.Press("Lessons")
		r.Press("Add the clamp")
		starter := inEditor(r)
		r.Enter(editorField, strangers+"// mine")
		r.Press("Lessons")
		r.Press("Add interpolation")
		r.Press("Lessons")
		r.Press("Add the clamp")
		holds(r, strangers+"// mine")
		r.Press("Start again")
		holds(r, starter)
	})
	w.visit(t, "?v=1", func(r *pagetest.Reader) {
		r.Press("Your code")
		holds(r, "function update() {}")
	})
}

func TestOnlyTheReadersOwnCodeRunsAfterAReload(t *testing.T) {
	theirs := withCode("loop=code", "loopcode", strangers)
	for name, c := range map[string]struct {
		address string
		do      func(r *pagetest.Reader)
		asks    bool
	}{
		"typed":          {"?loop=code", func(r *pagetest.Reader) { rewrite(r, "1 / 60", "1 / 10") }, false},
		"left broken":    {"?loop=code", func(r *pagetest.Reader) { rewrite(r, "1 / 60", "1 / 10"); rewrite(r, "1 / 10", "/") }, false},
		"from a listing": {"?loop=fixed&view=code", func(r *pagetest.Reader) { r.Press("Edit this loop") }, false},
		"run and edited": {theirs, func(r *pagetest.Reader) { r.Press("Run this code"); rewrite(r, "1 / 100", "/") }, false},
		"only run":       {theirs, func(r *pagetest.Reader) { r.Press("Run this code") }, true},
		"only edited":    {theirs, func(r *pagetest.Reader) { rewrite(r, "1 / 100", "1 / 10") }, true},
	} {
		w, address := withStorage(), ""
		w.visit(t, c.address, func(r *pagetest.Reader) {
			c.do(r)
			r.Wait(time.Second)
			address = r.Player().Experiment().String()
		})
		w.visit(t, "?"+address, func(r *pagetest.Reader) {
			r.Wait(time.Second)
			if ran := steps(r) > 0; ran == c.asks {
				t.Errorf("%s: it took %d steps", name, steps(r))
			}
		})
		w.visit(t, withCode("loop=code", "loopcode", strangers+"// another"), func(r *pagetest.Reader) { r.Sees("Run this code") })
	}
}

func TestStartAgainGivesAnAuthorsStarterAfterAReload(t *testing.T) {
	const scene = "function update() {}"
	for _, c := range [][3]string{{"loop=code", "loopcode", strangers}, {"a.loop=fixed&b.loop=code", "b.loopcode", strangers}, {"scene=code", "scenecode", scene}} {
		w, address := &world{framed: true}, withCode(c[0]+"&exercise=Week3", c[1], c[2])
		for _, typed := range []string{c[2] + "// mine", "it does not parse"} {
			w.visit(t, address, func(r *pagetest.Reader) {
				r.Enter(editorField, typed)
				address = "?" + r.Player().Experiment().String()
			})
		}
		w.visit(t, address, func(r *pagetest.Reader) {
			holds(r, "it does not parse")
			r.Press("Start again")
			holds(r, c[2])
		})
	}
}

func TestAStrangersStarterWaitsToo(t *testing.T) {
	visit(t, withCode("loop=code&exercise=Week3", "loopstarter", strangers), func(r *pagetest.Reader) { r.Sees("Run this code") })
}

func TestAHeavyDraftIsTriedInTheBackground(t *testing.T) {
	visit(t, "?loop=code", func(r *pagetest.Reader) {
		const heavy = "for (let i = 0; i < 5e5; i++);\n"
		r.Enter(editorField, heavy+"requestAnimationFrame(() => missing())")
		r.Wait(time.Second)
		r.Sees("Line 2: ReferenceError", "The lanes still run")
		r.Enter(editorField, heavy+strangers)
		r.Wait(time.Second)
		if got := (slot{}).running(r.Player().Experiment()); got != heavy+strangers {
			t.Errorf("the lanes run:\n%s", got)
		}
	})
}

func TestAFindingsLinkKeepsAnAuthorsStarter(t *testing.T) {
	var address string
	w := withStorage()
	w.visit(t, withCode("loop=code&exercise=Week3", "loopcode", strangers), func(r *pagetest.Reader) {
		r.Press("Run this code")
		rewrite(r, "while", "if")
		r.Press("Check my code")
		r.Press("Show it")
		r.Wait(time.Second)
		address = "?" + r.Player().Experiment().String()
	})
	w.visit(t, address, func(r *pagetest.Reader) {
		r.Press("Start again")
		holds(r, strangers)
	})
}
