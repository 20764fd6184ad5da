package script

import (
	"cmp"
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/internal/digest"
	"ticklab/sim/link"
	"ticklab/sim/number"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// keys are in the order of the guest's bits.
var keys = []scene.Action{scene.Left, scene.Right, scene.Jump}

// codeScene calls the code's update in each step, and its draw as each frame ends.
type codeScene struct {
	program
	now     time.Duration
	pressed int64

	steps   int64
	game    time.Duration
	state   []Watch // what update has watched, without what draw has
	painted bool
	picture string
}

func newScene(engine Engine, v setting.Values) *codeScene {
	s := &codeScene{}
	code := cmp.Or(v.Text(link.SceneCode), StarterScene)
	s.open(engine, code, start{seed: v.Int(clock.Seed), scene: true})
	return s
}

// Prepare loads the code before anything else.
func (s *codeScene) Prepare() bool {
	if s.loading == "" {
		return s.program.Prepare()
	}
	s.loadScene()
	return false
}

func (p *program) loadScene() {
	if loaded := p.load(); p.Fault == nil && !loaded.ownUpdate {
		p.stop(&Fault{Kind: Idle, Message: "the scene has no function update(dt)"})
	}
}

func (s *codeScene) Poll(wall time.Duration) { s.now = wall }

func (s *codeScene) Input(in scene.Input) {
	bit := slices.Index(keys, in.Action)
	switch {
	case bit < 0:
	case in.Released:
		s.pressed &^= 1 << bit
	default:
		s.pressed |= 1 << bit
	}
}

func (s *codeScene) Step(dt time.Duration) {
	s.steps++
	s.game += dt
	for _, w := range s.ask(s.now, request('U', int64(s.now), s.pressed, int64(dt))).watches {
		s.state = withValue(s.state, w)
	}
}

func (s *codeScene) Shown(f scene.Frame) {
	r := s.ask(s.now, request('D', int64(s.now), s.pressed)+" "+number.Exact(f.Blend))
	if r.Fault != nil {
		return
	}
	s.painted, s.picture = r.painted, r.picture
	s.sample(f.Wall)
}

func (s *codeScene) Status(p scene.Pace) scene.Status {
	if len(s.Watches) == 0 {
		return scene.Status{Value: number.Figure(p.Steps), Label: "steps/s", Neutral: true, Why: "takes " + number.Figure(p.Steps) + " steps a second"}
	}
	broken := slices.IndexFunc(s.Watches, func(w Watch) bool { return !finite(w.Last) })
	w := s.Watches[max(broken, 0)]
	value := number.Amount(w.Last)
	return scene.Status{
		Value: value, Label: w.Name, Failed: broken >= 0, Neutral: true, Verdict: w.Name + " = " + value,
		Why:   "has " + w.Name + " at " + value,
		Brief: "takes " + number.Figure(p.Steps) + " steps a second",
	}
}

// Totals is empty: the lane adds the watches.
func (s *codeScene) Totals() map[string]float64 { return map[string]float64{} }

// Hash covers the steps, and what update has watched. The rest of the state is out of sight.
func (s *codeScene) Hash() uint64 {
	sum := digest.New().Ints(s.steps, int64(s.game))
	for _, w := range s.state {
		sum = sum.Floats(w.Last)
	}
	return uint64(sum)
}

func (s *codeScene) Clone() scene.Scene {
	c := *s
	c.program = s.clone()
	c.state = slices.Clone(s.state)
	return &c
}
