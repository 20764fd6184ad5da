package sim_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"ticklab/sim"
	"ticklab/sim/internal/scenes"
)

func TestEveryScenesHashIgnoresTheFrames(t *testing.T) {
	for _, kind := range scenes.Kinds() {
		if kind.Name == "duel" {
			continue // its packets are input, and come by the wall clock. Its own tests compare two peers
		}
		t.Run(kind.Name, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				query := fmt.Sprintf("scene=%s&loop=fixed&rate=%d", kind.Name, rapid.IntRange(1, 200).Draw(t, "rate"))
				if kind.Name == "input" {
					query += "&taps=0" // automatic presses are input, and come by the wall clock
				}
				got := play(parse(t, query), frameTimes(t))[0]
				want, err := sim.Simulate(query, sim.Steps(got.Steps))
				if err != nil || got.Hash != want.Lanes[0].Hash {
					t.Fatalf("after %d steps: %s, but the model clock gives %+v (%v)", got.Steps, got.Hash, want.Lanes, err)
				}
			})
		})
	}
}
