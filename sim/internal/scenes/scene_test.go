package scenes_test

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"testing"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

func steps(s scene.Scene, n int, dt time.Duration) scene.Scene {
	for range n {
		s.Step(dt)
	}
	return s
}

func picture(s scene.Scene, width, blend float64) []float32 {
	var l display.List
	l.Surface(0, display.LaneA)
	s.Draw(&l, scene.View{Width: width, Height: 120, Blend: blend})
	return l.Data()
}

func Example() {
	wall := scenes.Kinds()[0]
	for _, collide := range []string{"discrete", "swept"} {
		game := wall.New(setting.Values{"collide": collide})
		for range 100 {
			game.Step(50 * time.Millisecond)
		}
		fmt.Println(collide, game.Totals()["tunnelled"] > 0)
	}
	// Output:
	// discrete true
	// swept false
}

func TestAClonePlaysOnAloneAndAlike(t *testing.T) {
	for _, kind := range scenes.Kinds() {
		original := steps(kind.New(nil), 100, 30*time.Millisecond)
		clone, before := original.Clone(), original.Hash()
		steps(clone, 100, 30*time.Millisecond)
		if original.Hash() != before || clone.Hash() == before {
			t.Errorf("%s: stepping the clone must change its hash, and only its hash", kind.Name)
		}
		steps(original, 100, 30*time.Millisecond)
		if original.Hash() != clone.Hash() || !slices.Equal(picture(original, 800, 1), picture(clone, 800, 1)) {
			t.Errorf("%s: the same steps gave different states", kind.Name)
		}
	}
}

func TestDrawingIsFiniteAndChangesNothing(t *testing.T) {
	for _, kind := range scenes.Kinds() {
		s := kind.New(nil)
		for _, dt := range []time.Duration{0, 1, 16 * time.Millisecond, time.Minute, 0} {
			for _, width := range []float64{280, 1200} {
				before := s.Hash()
				if slices.ContainsFunc(picture(s, width, 0.5), func(x float32) bool { return !(math.Abs(float64(x)) < 1e12) }) || s.Hash() != before {
					t.Errorf("%s, before steps of %v", kind.Name, dt)
				}
			}
			steps(s, 40, dt)
		}
	}
}

// moving returns the records of a wall scene's picture that follow its scenery.
func moving(s scene.Scene, blend float64) iter.Seq2[display.Op, []float32] {
	var l display.List
	l.Surface(0, display.LaneA)
	s.Draw(&l, scene.View{Width: 774, Height: 120, Blend: blend})
	return func(yield func(display.Op, []float32) bool) {
		kept := false
		for op, n := range l.Records() {
			if kept && !yield(op, n) {
				return
			}
			kept = kept || op == display.OpKeep
		}
	}
}

func TestBlendMovesTheShots(t *testing.T) {
	s := steps(scenes.Kinds()[0].New(setting.Values{"shots": "5"}), 7, 50*time.Millisecond)
	oldestShot := func(blend float64) float64 {
		for op, n := range moving(s, blend) {
			if op == display.OpShape && len(n) == 6 { // its tail, which is widest at the ball
				return float64(n[2])
			}
		}
		return math.NaN()
	}
	before := oldestShot(1)
	steps(s, 1, 50*time.Millisecond)
	stride := oldestShot(1) - before
	for _, blend := range []float64{0, 0.5, 1.5} {
		if got := (oldestShot(blend) - before) / stride; !(math.Abs(got-blend) < 0.001) {
			t.Errorf("a blend of %v moves a shot %v of a step", blend, got)
		}
	}
}

func TestTheReadoutKeepsTheTrueShareOfAThickVolley(t *testing.T) {
	for _, shots := range []string{"400", "1000", "20000"} {
		var missed int
		status := steps(scenes.Kinds()[0].New(setting.Values{"shots": shots}), 60, 50*time.Millisecond).Status(scene.Pace{})
		if _, err := fmt.Sscanf(status.Value, "%d of 20", &missed); err != nil || missed < 8 || missed > 14 {
			t.Errorf("%s shots a second: %q, when 56%% tunnel", shots, status.Value)
		}
	}
}

func TestACrowdIsDrawnInFewerPiecesThanShots(t *testing.T) {
	s := steps(scenes.Kinds()[0].New(setting.Values{"shots": "20000"}), 60, time.Second/60)
	pieces, area := 0, 0.0
	for op, n := range moving(s, 1) {
		if op == display.OpRect && n[3] == 1 {
			pieces, area = pieces+1, area+float64(n[2])
		}
	}
	// 9,800 dashes of 2 px overlap, but must still fill most of a fan of about 18,000 px².
	if pieces > 5000 || area < 12000 || area > 2*9800 {
		t.Errorf("%d pieces cover %.0f px²", pieces, area)
	}
}
