package duel

import (
	"testing"
	"time"

	"ticklab/sim/scene"
)

func TestARoundCountsFromTheTakeoverAndStartsAgainAfterAWin(t *testing.T) {
	var r round
	r.follow([2]int64{7, 0}, false, time.Second)
	r.follow([2]int64{16, 2}, true, 2*time.Second)
	if r.score != [2]int64{9, 2} || r.wonBy(you) {
		t.Fatalf("%+v", r)
	}
	r.follow([2]int64{17, 2}, true, 3*time.Second)
	r.follow([2]int64{19, 3}, true, 4*time.Second)
	if r.score != [2]int64{10, 2} || !r.wonBy(you) {
		t.Fatalf("%+v", r)
	}
	r.follow([2]int64{19, 3}, true, 7*time.Second)
	r.follow([2]int64{19, 4}, true, 8*time.Second)
	if r.score != [2]int64{0, 1} {
		t.Fatalf("%+v", r)
	}
}

func TestATapAimsOnlyOnYourScreen(t *testing.T) {
	for _, width := range []float64{338, 720, 1200} {
		c := columnsOf(width)
		tap := aimTap(scene.Input{Action: scene.Tap, X: (c.left + c.width/4) / width}, width, 100)
		if tap.Action != scene.Tap || tap.X < 0.249 || tap.X > 0.251 {
			t.Errorf("a quarter of the way across at %v px: %+v", width, tap)
		}
		if tap := aimTap(scene.Input{Action: scene.Tap, X: 0.9}, width, 100); tap.Action != scene.Fire {
			t.Errorf("beside it at %v px: %+v", width, tap)
		}
	}
}
