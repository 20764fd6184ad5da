package view

import (
	"strings"
	"testing"
	"time"

	"ticklab/sim/scene"
)

func TestTheSumAndTheDistancesAgree(t *testing.T) {
	m := scene.Miss{Step: 7, DT: 50 * time.Millisecond, From: -22.5, To: 22.5, Speed: 900, Wall: 16, Size: 4}
	if got, want := MissSum(m), "900 px/s × 50 ms = 45 px; wall and projectile are 20\u00a0px."; got != want {
		t.Errorf("got %q", got)
	}
	if before, after := gaps(m); before+20+after != 45 {
		t.Errorf("the gaps are %v and %v", before, after)
	}
}

func TestTheLastMissIsDrawnOrItsAbsenceExplained(t *testing.T) {
	for query, want := range map[string]string{
		"load=50":             "900 px/s × 50 ms = 45 px",
		"load=50&b.view=miss": "No shot has gone through in lane B.",
		"scene=race":          "This scene has no wall",
	} {
		if got := texts(paint(played(t, query, 5*time.Second).DrawLastMiss, 720, 200)); !strings.Contains(got, want) {
			t.Errorf("%s: got %q", query, got)
		}
	}
}
