package scene_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"ticklab/sim/display"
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
	wall := scene.Kinds()[0]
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
	for _, kind := range scene.Kinds() {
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
	for _, kind := range scene.Kinds() {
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

func TestBlendMovesTheShots(t *testing.T) {
	s := steps(scene.Kinds()[0].New(setting.Values{"shots": "5"}), 8, 50*time.Millisecond)
	oldestShot := func(blend float64) float32 {
		var l display.List
		l.Surface(0, display.LaneA)
		s.Draw(&l, scene.View{Width: 774, Height: 120, Blend: blend}) // one px to the px
		for op, numbers := range l.Records() {
			if op == display.OpDisc {
				return numbers[0]
			}
		}
		return 0
	}
	if gap := oldestShot(1.5) - oldestShot(0.5); math.Abs(float64(gap)-45) > 0.01 {
		t.Errorf("a whole step of blend moves a shot %v px; want 45", gap)
	}
}

func TestTheReadoutKeepsTheTrueShareOfAThickVolley(t *testing.T) {
	for _, shots := range []string{"400", "1000", "20000"} {
		var missed int
		status := steps(scene.Kinds()[0].New(setting.Values{"shots": shots}), 60, 50*time.Millisecond).Status(scene.Pace{})
		if _, err := fmt.Sscanf(status.Value, "%d of 20", &missed); err != nil || missed < 8 || missed > 14 {
			t.Errorf("%s shots a second: %q, when 56%% tunnel", shots, status.Value)
		}
	}
}

func TestACrowdIsDrawnInFewerPiecesThanShots(t *testing.T) {
	s := steps(scene.Kinds()[0].New(setting.Values{"shots": "20000"}), 60, time.Second/60)
	var l display.List
	l.Surface(0, display.LaneA)
	s.Draw(&l, scene.View{Width: 774, Height: 120, Blend: 1})
	pieces, area := 0, 0.0
	for op, n := range l.Records() {
		if op == display.OpRect && n[3] == 1 && n[1] < 98 {
			pieces, area = pieces+1, area+float64(n[2])
		}
	}
	// 9,800 dashes of 4 px, spread evenly on 440 × 82 px, cover nearly all of it.
	if share := area / (440 * 82); pieces > 5000 || share < 0.85 || share > 1.02 {
		t.Errorf("%d pieces cover %.2f of the field", pieces, share)
	}
}
