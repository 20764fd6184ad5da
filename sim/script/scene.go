package script

import (
	"cmp"
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/internal/digest"
	"ticklab/sim/number"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// keys are in the order of the guest's bits.
var keys = []scene.Action{scene.Left, scene.Right, scene.Jump}

// codeScene calls the code's update in each step, and its draw as each frame ends.
type codeScene struct {
	program
	declaration
	now     time.Duration
	pressed int64
	pointer pointer
	// The values of the params, as they are and as the guest has them.
	values, sent string

	steps   int64
	game    time.Duration
	state   []Watch // what update has watched, without what draw has
	painted bool
	picture string
}

// pointer is the mouse or a finger, on the canvas.
type pointer struct {
	x, y       float64
	used, down bool
	// unseen keeps a press down until a step has seen it. A tap can be shorter than a frame.
	unseen bool
}

func newScene(engine Engine, l loaded, v setting.Values) *codeScene {
	s := &codeScene{declaration: l.declaration}
	s.Configure(v)
	s.sent = s.values
	s.open(engine, l.code, start{seed: v.Int(clock.Seed), scene: true, params: s.values})
	if fault := l.output.Fault; fault != nil && fault.Kind == Endless {
		s.Output, s.loading = l.output, "" // finding that out again would hold the page up
	}
	return s
}

func (s *codeScene) Configure(v setting.Values) { s.values = s.spell(v) }

// Prepare loads the code before anything else.
func (s *codeScene) Prepare() bool {
	if s.loading == "" {
		return s.program.Prepare()
	}
	if lines := s.loadScene(); s.Fault == nil {
		if fault := s.differsFrom(lines); fault != nil {
			s.stop(fault)
		}
	}
	return false
}

// loadScene returns what the code has declared.
func (p *program) loadScene() []declared {
	reply := p.load()
	if p.Fault != nil {
		return nil
	}
	if _, fault := readDeclaration(reply.declared); fault != nil {
		p.stop(fault)
	} else if !reply.ownUpdate {
		p.stop(&Fault{Kind: Idle, Message: "the scene has no function update(dt)"})
	}
	return reply.declared
}

func (s *codeScene) Poll(wall time.Duration) { s.now = wall }

func (s *codeScene) Input(in scene.Input) {
	bit := slices.Index(keys, in.Action)
	switch {
	case in.Action == scene.Point:
		canvas, pressed := cmp.Or(s.canvas, usualCanvas), !in.Released && !s.pointer.down
		s.pointer = pointer{x: in.X * canvas.Width, y: in.Y * canvas.Height, used: true, down: !in.Released, unseen: s.pointer.unseen || pressed}
	case bit < 0:
	case in.Released:
		s.pressed &^= 1 << bit
	default:
		s.pressed |= 1 << bit
	}
}

// call makes a request to step or to draw, with the params and the pointer as they are now.
func (s *codeScene) call(request string) Reply {
	if s.values != s.sent {
		s.sent = s.values
		s.ask(s.now, "P"+s.values)
	}
	if p := s.pointer; p.used {
		down := " 0"
		if p.down || p.unseen {
			down = " 1"
		}
		request += " " + setting.Format(p.x) + " " + setting.Format(p.y) + down
	}
	return s.ask(s.now, request)
}

func (s *codeScene) Step(dt time.Duration) {
	s.steps++
	s.game += dt
	for _, w := range s.call(request('U', int64(s.now), s.pressed, int64(dt))).watches {
		s.state = withValue(s.state, w)
	}
	s.pointer.unseen = false
}

func (s *codeScene) Shown(f scene.Frame) {
	r := s.call(request('D', int64(s.now), s.pressed) + " " + number.Exact(f.Blend))
	if r.Fault != nil {
		return
	}
	s.painted, s.picture = r.painted, r.picture
	s.sample(f.Wall)
}

// Verdict returns nil once the code has taken its verdict back, by giving an empty one.
func (s *codeScene) Verdict() *scene.Verdict {
	if s.verdict == nil || s.verdict.Text == "" {
		return nil
	}
	return s.verdict
}

func (s *codeScene) Status(p scene.Pace) scene.Status {
	status := s.watchStatus(p)
	// A watch that is no number outranks a verdict, which was probably worked out from it.
	if v := s.Verdict(); v != nil && !status.Failed {
		status.Verdict, status.Neutral, status.Failed = v.Text, v.OK == nil, v.OK != nil && !*v.OK
		status.Why, status.Brief = "says “"+v.Text+"”", ""
	}
	return status
}

func (s *codeScene) watchStatus(p scene.Pace) scene.Status {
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
