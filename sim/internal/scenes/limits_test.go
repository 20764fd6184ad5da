package scenes_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/sim/display"
	"ticklab/sim/internal/scenes"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// player gives a scene frames of one step each, as a lane would.
type player struct {
	scene.Scene
	wall time.Duration
}

func (p *player) frames(n int, dt time.Duration) {
	for range n {
		p.wall += dt
		if poller, ok := p.Scene.(scene.Poller); ok {
			poller.Poll(p.wall)
		}
		p.Step(dt)
		if watcher, ok := p.Scene.(scene.Watcher); ok {
			watcher.Shown(scene.Frame{Wall: p.wall, Due: p.wall, Steps: 1, Blend: 1})
		}
	}
}

func (p *player) input(in scene.Input) {
	in.At = p.wall
	p.Scene.(scene.Listener).Input(in)
}

func start(name string, v setting.Values) *player {
	kinds := scenes.Kinds()
	return &player{Scene: kinds[slices.IndexFunc(kinds, func(k scene.Kind) bool { return k.Name == name })].New(v)}
}

// extremes returns every combination of the options, and of the ends of the ranges.
func extremes(settings []*setting.Setting) []setting.Values {
	all := []setting.Values{{}}
	for _, s := range settings {
		values := []string{setting.Format(s.Min), setting.Format(s.Max)}
		if s.Kind == setting.Choice {
			values = strings.Split(s.Range(), ", ")
		}
		var more []setting.Values
		for _, v := range all {
			for _, value := range values {
				v = maps.Clone(v)
				v[s.Name] = value
				more = append(more, v)
			}
		}
		all = more
	}
	return all
}

func TestEverySceneStaysFiniteAtItsLimits(t *testing.T) {
	wild := func(x float32) bool { return !(math.Abs(float64(x)) < 1e9) }
	for _, kind := range scenes.Kinds()[1:] { // the wall's limits have tests of their own
		for _, v := range extremes(kind.Settings) {
			p := start(kind.Name, v)
			for _, dt := range []time.Duration{0, 1, time.Millisecond, 90 * time.Millisecond, 1000 * time.Hour, 0, time.Second} {
				p.frames(12, dt)
				for key, x := range p.Totals() {
					if math.IsNaN(x) || math.IsInf(x, 0) {
						t.Fatalf("%s %v, steps of %v: %s is %v", kind.Name, v, dt, key, x)
					}
				}
				s := p.Status(scene.Pace{})
				if text := s.Value + s.Why; strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || slices.ContainsFunc(picture(p, 338, 1.5), wild) {
					t.Fatalf("%s %v, steps of %v: the picture or the status is not finite: %+v", kind.Name, v, dt, s)
				}
			}
		}
	}
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	players := map[string]*player{"remote": start("wallhug", setting.Values{"server": "dedicated", "lag": "200", "predict": "on", "rockets": "on"})}
	for _, kind := range scenes.Kinds() {
		players[kind.Name] = start(kind.Name, nil)
	}
	for name, p := range players {
		var l display.List
		seconds := func() {
			for range 200 {
				p.frames(1, 50*time.Millisecond)
				l.Reset()
				l.Surface(0, display.LaneA)
				p.Draw(&l, scene.View{Width: 936, Height: 133, Blend: 1})
			}
		}
		seconds()
		if n := testing.AllocsPerRun(3, seconds); n > 0 {
			t.Errorf("%s: %v allocations in 200 frames", name, n)
		}
	}
}

func TestAnIdleSceneCostsNothing(t *testing.T) {
	for _, kind := range scenes.Kinds() {
		for _, v := range extremes(kind.Settings) {
			maps.Copy(v, kind.Idle)
			if c, ok := kind.New(v).(scene.Coster); ok && c.StepCost()+c.DrawCost() != 0 {
				t.Errorf("%s %v costs %v a step and %v a frame", kind.Name, v, c.StepCost(), c.DrawCost())
			}
		}
	}
}

func TestAPlayerTakesOverTheInputScene(t *testing.T) {
	const frame = 20 * time.Millisecond
	p := start("input", nil)
	expect := func(what string, position, pressed float64) {
		t.Helper()
		if got := p.Totals(); math.Abs(got["position"]-position) > 1e-9 || got["pressed"] != pressed || got["seen"] != pressed {
			t.Errorf("after %s: %v; want position %v and %v presses", what, got, position, pressed)
		}
	}
	p.input(scene.Input{Action: scene.Left})
	p.frames(50, frame)
	p.input(scene.Input{Action: scene.Left, Released: true})
	p.frames(50, frame)
	expect("a second of Left", 0.2, 0)

	p.input(scene.Input{Action: scene.Jump})
	p.input(scene.Input{Action: scene.Jump, Released: true})
	p.frames(1, frame)
	expect("Jump", 0.2, 1)

	p.input(scene.Input{Action: scene.Tap, X: 0.7})
	p.frames(150, frame)
	expect("a tap", 0.7, 2)

	if p.frames(200, frame); p.Totals()["pressed"] < 6 {
		t.Errorf("left alone, the scene must play itself again: %v", p.Totals())
	}
}
