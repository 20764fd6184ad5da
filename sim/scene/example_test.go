package scene_test

import (
	"fmt"
	"math"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/number"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

var pull = &setting.Setting{Name: "pull", Label: "Pull", Unit: "px/s²", Max: 1000, Default: "100"}

// stone falls by Euler's method, and so falls less far with longer steps.
type stone struct{ pull, speed, depth float64 }

func (s *stone) Step(dt time.Duration) {
	s.depth += float64(s.speed * dt.Seconds())
	s.speed += float64(s.pull * dt.Seconds())
}

func (s *stone) Draw(l *display.List, v scene.View) {
	l.Pen(display.Lane, 1)
	l.Disc(v.Width/2, s.depth, 4)
}

func (s *stone) Status(scene.Pace) scene.Status {
	return scene.Status{Value: number.Figure(s.depth), Label: "px down"}
}

func (s *stone) Totals() map[string]float64 { return map[string]float64{"depth": s.depth} }

func (s *stone) Hash() uint64 { return math.Float64bits(s.depth) }

func (s *stone) Clone() scene.Scene {
	c := *s
	return &c
}

// A scene needs nothing but public names.
func ExampleKind() {
	kind := scene.Kind{
		Name: "stone", Label: "Stone",
		Settings:   []*setting.Setting{pull},
		Numbers:    []scene.Number{{Name: "depth", Unit: "px"}},
		MainNumber: "depth",
		Make:       func(v setting.Values) scene.Scene { return &stone{pull: v.Float(pull)} },
	}
	for _, rate := range []time.Duration{10, 50} {
		s := kind.New(nil)
		for range rate {
			s.Step(time.Second / rate)
		}
		status := s.Status(scene.Pace{})
		fmt.Println(status.Value, status.Label)
	}
	// Output:
	// 45 px down
	// 49 px down
}
