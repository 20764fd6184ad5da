//go:build !wasm

package example_test

import (
	"fmt"
	"slices"
	"testing"

	"modernc.org/quickjs"

	"ticklab/sim/example"
)

// People copy a card's cure, so it must also hold where the example's own run does not go.
func TestTheLinesOfACureWorkWhenTheyAreRun(t *testing.T) {
	const (
		limiter = `let next = 0, ticks = 0; const WAIT = 1000 / 60
			const second = (from) => { ticks = 0; for (let i = 0; i < 144; i++) frame(from + i * 1000 / 144); return ticks }
			function frame(now) { %s; ticks++ }`
		gun = `let wait = 0, held = false, shots = 0; const WAIT = 0.1, dt = 1 / 33, fire = () => shots++
			const play = (frames) => { for (let i = 0; i < frames; i++) { %s } }`
	)
	for _, c := range []struct{ name, does, program, want string }{
		{"frame-cap", "keeps 60 fps", limiter + "; second(0); second(1000)", "60"},
		{"frame-cap", "makes up one frame at most after a stall", limiter + "; second(0); second(9000) <= 61", "true"},
		{"fire-rate", "saves no shots while idle", gun + "; play(330); held = true; play(1); shots", "1"},
		{"fire-rate", "fires ten a second", gun + "; held = true; play(328); shots", "100"},
		{"missile", "tests each tile once", `let x = 0.5; const speed = 1.5, dt = 1, seen = [], test = (tile) => seen.push(tile)
			for (let i = 0; i < 4; i++) { %s }; seen.join()`, "1,2,3,4,5,6"},
		{"tunnelling", "gives up most of a stall", `let owed = 0, steps = 0; const dt = 60, STEP = 1 / 64, update = () => steps++; %s; steps`, "16"},
	} {
		all := example.All()
		cure := all[slices.IndexFunc(all, func(x example.Example) bool { return x.Name == c.name })].Right
		vm, err := quickjs.NewVM()
		if err != nil {
			t.Fatal(err)
		}
		if got, err := vm.Eval(fmt.Sprintf(c.program, cure), quickjs.EvalGlobal); err != nil || fmt.Sprint(got) != c.want {
			t.Errorf("%s %s: got %v, %v, want %s", c.name, c.does, got, err, c.want)
		}
		vm.Close()
	}
}
