package sim_test

import (
	"errors"
	"slices"
	"testing"

	"ticklab/sim"
)

func TestAHopelessRunIsRefusedEarly(t *testing.T) {
	slicesPlayed := 0
	length := sim.Seconds(100).WithProgress(func(float64) { slicesPlayed++ })
	_, err := sim.Simulate("shots=20000&speed=100000&timescale=100&loop=locked&rate=1&hz=1000", length)
	if !errors.Is(err, sim.ErrBudget) || slicesPlayed > 10 {
		t.Errorf("after %d of the budget's 200 slices: %v", slicesPlayed, err)
	}
}

func TestALongRunTellsItsProgressAndGivesTheSameReport(t *testing.T) {
	const query = "shots=20000"
	var told []float64
	got, err := sim.Simulate(query, sim.Seconds(20).WithProgress(func(done float64) { told = append(told, done) }))
	if err != nil {
		t.Fatal(err)
	}
	if len(told) < 6 || !slices.IsSorted(told) || told[0] <= 0 || told[0] > 0.2 || told[len(told)-1] < 0.8 || told[len(told)-1] > 1 {
		t.Errorf("it told %.2f", told)
	}
	whole := sim.New(parse(t, query))
	whole.Advance(20e9, sim.Budget)
	for i, lane := range whole.Report().Lanes {
		if got.Lanes[i].Hash != lane.Hash {
			t.Errorf("lane %s differs", lane.Name)
		}
	}
}
