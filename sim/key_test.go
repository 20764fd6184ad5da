package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/example"
	"ticklab/sim/link"
)

func runOf(t *testing.T, query string) *sim.Run {
	t.Helper()
	e, notices, err := link.Parse(query)
	if err != nil || len(notices) > 0 {
		t.Fatalf("%s: %v %v", query, notices, err)
	}
	return sim.New(e)
}

func keyOf(r *sim.Run, width float64) (key display.Key) {
	for i := range r.Lanes() {
		r.SceneKey(&key, i, width, 170)
	}
	return key
}

func TestEverySceneHasAKeyThatChangesNothing(t *testing.T) {
	for _, kind := range (link.Catalog{}).Scenes() {
		r := runOf(t, "loop=variable&scene="+kind.Name)
		r.Advance(time.Second, sim.Budget)
		before := r.Report().Lanes[0].Hash
		key := keyOf(r, 900)
		if len(key.Marks) < 3 || r.Report().Lanes[0].Hash != before {
			t.Errorf("%s has %d marks in its key, which must also leave its state alone", kind.Name, len(key.Marks))
		}
		r.StripKey(&key, 0, 900)
		for _, mark := range key.Marks {
			if !reachesSwatch(mark.Swatch) {
				t.Errorf("%s: nothing can be seen beside %q", kind.Name, mark.Words)
			}
		}
	}
}

func reachesSwatch(l *display.List) bool {
	for op, n := range l.Records() {
		if op != display.OpPen && len(n) >= 2 && n[0] >= 0 && n[0] <= display.SwatchWidth && n[1] >= 0 && n[1] <= display.SwatchHeight {
			return true
		}
	}
	return false
}

// signals adds the kinds of mark in a list that always mean something, as scenery does not:
// whatever is red, gold or dashed.
func signals(l *display.List, found map[string]bool) {
	var ink display.Ink
	var dashed bool
	for op, n := range l.Records() {
		stroked := op == display.OpLine || op == display.OpRing
		switch {
		case op == display.OpPen:
			ink, dashed = display.Ink(n[0]), n[3] > 0
		case op < display.OpRect || op > display.OpShape:
		case ink == display.Alarm || ink == display.Spark || dashed && stroked:
			found[fmt.Sprintf("%s, stroked: %v, dashed: %v", display.Palette()[ink].Name, stroked, dashed && stroked)] = true
		}
	}
}

func TestAKeyHasEverySignalThatItsExampleShows(t *testing.T) {
	for _, x := range example.All() {
		if strings.Contains(x.Link, "=code") || strings.Contains(x.Link, "starter=") {
			continue // what it draws is its author's
		}
		r := runOf(t, x.Link)
		listed, shown := map[string]bool{}, map[string]bool{}
		for _, mark := range keyOf(r, 900).Marks { // at time zero, before anything has gone wrong
			signals(mark.Swatch, listed)
		}
		var l display.List
		for at := x.At / 2; at <= x.At; at += x.At / 23 {
			r.Advance(at, sim.Budget)
			r.Draw(&l, 900, 170)
			signals(&l, shown)
		}
		for signal := range shown {
			if !listed[signal] {
				t.Errorf("%s shows a mark that is not in its key: %s", x.Name, signal)
			}
		}
	}
}

func TestAKeyListsOnlyWhatCanAppear(t *testing.T) {
	for _, c := range []struct{ words, with, without string }{
		{"went through", "loop=fixed", "loop=fixed&collide=swept"},
		{"went through", "loop=fixed&collide=swept&a.hz=30&b.collide=discrete", "loop=fixed&collide=swept&a.hz=30&b.hz=60"},
		{"snail", "loop=fixed&maxdt=100", "loop=fixed&rate=30&load=50"},
		{"backlog", "loop=fixed&stepload=5", "loop=variable&stepload=5"},
		{"backlog", "scene=diablo&loop=fixed", "scene=race&loop=fixed"},
		{"saucer", "scene=scroll&loop=fixed&draw=interpolate", "scene=scroll&loop=fixed"},
		{"partway through a refresh", "scene=scroll&loop=fixed&vsync=off", "scene=scroll&loop=fixed"},
		{"snapshot", "scene=duel&loop=fixed", "scene=duel&loop=fixed&netcode=rollback"},
		{"guessed", "scene=duel&loop=fixed&netcode=rollback", "scene=duel&loop=fixed&netcode=lockstep"},
		{"lost", "scene=duel&loop=fixed&loss=5", "scene=duel&loop=fixed"},
		{"server", "scene=wallhug&loop=fixed&server=dedicated", "scene=wallhug&loop=fixed"},
		{"A gap", "loop=fixed", "loop=variable"},
		{"band", "loop=fixed&hz=500", "loop=fixed"},
	} {
		for query, want := range map[string]bool{c.with: true, c.without: false} {
			r := runOf(t, query)
			key := keyOf(r, 900)
			r.StripKey(&key, 0, 900)
			if slices.ContainsFunc(key.Marks, func(m display.Mark) bool { return strings.Contains(m.Words, c.words) }) != want {
				t.Errorf("%s: the presence of %q in the key should be %v", query, c.words, want)
			}
		}
	}
}
