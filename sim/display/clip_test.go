package display_test

import (
	"slices"
	"testing"

	"ticklab/sim/display"
)

func TestBetweenCutsMarksToABand(t *testing.T) {
	var got, want display.List
	got.Surface(0, display.LaneA)
	got.Between(2, 6, func() {
		got.Pen(display.Text, 1)
		got.Rect(1, 0, 3, 4)
		got.Rect(1, 7, 3, 4)
		got.Shape(0, 0, 8, 8, 0, 8)
	})
	want.Surface(0, display.LaneA)
	want.Pen(display.Text, 1)
	want.Rect(1, 2, 3, 2)
	want.Shape(0, 2, 2, 2, 6, 6, 8, 6, 0, 6, 0, 6, 0, 2)
	if !slices.Equal(got.Data(), want.Data()) {
		t.Errorf("got %v, want %v", got.Data(), want.Data())
	}
}
