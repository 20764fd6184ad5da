// Package extending_test adds a loop and a scene to ticklab as another program would.
// It lies outside sim, so the compiler keeps it to the public names.
package extending_test

import (
	"fmt"
	"math"
	"time"

	"ticklab/sim"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

var parts = &setting.Setting{
	Name: "parts", Label: "Parts", Kind: setting.Whole, Min: 1, Max: 16, Default: "2", Live: true,
	Help: "How many steps each frame is cut into.",
}

var substepKind = loop.Kind{
	Name: "substep", Label: "Substeps", Help: "the frame, in equal parts",
	Settings: []*setting.Setting{parts},
	Make:     func() loop.Loop { return &substep{} },
}

// substep cuts every frame into the same number of steps.
type substep struct {
	account     loop.Account
	parts, left int64
}

func (s *substep) Configure(v setting.Values) { s.parts = v.Int(parts) }
func (s *substep) Blend() float64             { return 1 }
func (s *substep) Account() loop.Account      { return s.account }
func (s *substep) Clone() loop.Loop           { return new(*s) }

func (s *substep) Frame(now time.Duration) bool {
	s.account.Owed += now - s.account.Wall
	s.account.Wall = now
	s.left = s.parts
	return true
}

func (s *substep) Step() (time.Duration, bool) {
	if s.left == 0 {
		return 0, false
	}
	dt := s.account.Owed / time.Duration(s.left)
	s.left--
	s.account.Owed -= dt
	s.account.Game += dt
	return dt, true
}

var pull = &setting.Setting{
	Name: "pull", Label: "Gravity", Unit: "m/s²", Max: 100, Default: "10",
	Help: "How fast the stone gains speed.",
}

var fallKind = scene.Kind{
	Name: "fall", Label: "Fall", Help: "A stone falls. Long steps make it fall too far.",
	Settings: []*setting.Setting{pull},
	Make:     func(v setting.Values) scene.Scene { return &fall{pull: v.Float(pull)} },
}

type fall struct{ pull, speed, depth float64 }

func (f *fall) Step(dt time.Duration) {
	f.speed += float64(f.pull * dt.Seconds())
	f.depth += float64(f.speed * dt.Seconds())
}

func (f *fall) Draw(l *display.List, v scene.View) {
	l.Pen(display.Lane, 1)
	l.Disc(v.Width/2, f.depth, 7)
}

func (f *fall) Status(scene.Pace) scene.Status {
	return scene.Status{Label: "deep", Value: fmt.Sprintf("%.1f m", f.depth)}
}

func (f *fall) Totals() map[string]float64 { return map[string]float64{"depth": f.depth} }
func (f *fall) Hash() uint64               { return math.Float64bits(f.depth) }
func (f *fall) Clone() scene.Scene         { return new(*f) }

func catalog() link.Catalog {
	c, err := link.Catalog{}.WithLoops(substepKind)
	if err == nil {
		c, err = c.WithScenes(fallKind)
	}
	if err != nil {
		panic(err)
	}
	return c
}

func Example() {
	e, _, _ := catalog().Parse("scene=fall&hz=10&a.loop=variable&b.loop=substep&b.parts=5")
	report, _ := sim.SimulateExperiment(e, sim.Seconds(1))
	fmt.Println(report.Link)
	for _, lane := range report.Lanes {
		fmt.Printf("%s: %d steps, %.1f m\n", lane.Loop, lane.Steps, lane.Scene["depth"])
	}
	// Output:
	// v=1&scene=fall&hz=10&a.loop=variable&b.loop=substep&b.parts=5
	// variable: 10 steps, 5.5 m
	// substep: 50 steps, 5.1 m
}
