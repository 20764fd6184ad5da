package scene

import (
	"slices"
	"strings"
	"time"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/clock"
	"ticklab/sim/display"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
	"ticklab/sim/script"
	"ticklab/sim/setting"
)

// Lanes is the link of the lanes that a scene is checked on, unless it is given others.
const Lanes = "scene=code&loop=variable&" + check.ThreeDisplays

// OnThreeDisplays returns an experiment whose lanes a, b and c are all like its first, on
// displays of 30, 60 and 144 Hz.
func OnThreeDisplays(e link.Experiment) link.Experiment {
	first := e.Lanes()[0]
	q := e.Only(first).Query().In(link.All).And(link.Loop.Name, e.Get(first, link.Loop.Name))
	displays, _ := link.ParseQuery(check.ThreeDisplays) // ours, and short
	e, _ = e.Catalog().Build(append(q, displays...))
	return e
}

// schedules plays the machines and the loops of an experiment, with no game in them.
// A fault is that of a lane's own loop.
func (c *checker) schedules(e link.Experiment) ([]schedule, *script.Fault) {
	e = e.In(recordingCatalog(e.Catalog()))
	var all []schedule
	for i, lane := range e.Lanes() {
		run := sim.New(e.Only(lane))
		if i == 0 && len(c.options.Capture) > 0 {
			run = sim.NewFed(e.Only(lane))
			run.Feed(c.options.Capture...)
		}
		s, fault := c.schedule(run)
		if fault != nil {
			return nil, fault
		}
		s.lane = lane
		all = append(all, s)
	}
	return all, nil
}

func (c *checker) schedule(run *sim.Run) (schedule, *script.Fault) {
	const (
		slice     = 200_000 // of effort: a few milliseconds
		mostSteps = 1_000_000
	)
	defer script.Release(run)
	itsLoop, itsScene := run.Parts(0)
	r := itsScene.(*recorder)
	r.loop = itsLoop
	for spent := 0; !run.Advance(duration(c.seconds), slice) && c.goOn(); spent += slice {
		if spent > sim.Budget || r.count > mostSteps {
			c.err = sim.ErrBudget
		}
	}
	ofLoop, _ := script.OutputOf(run, 0)
	return r.schedule, ofLoop.Fault
}

// recordingCatalog has the loops of another, and a recorder for scene=code.
func recordingCatalog(c link.Catalog) link.Catalog {
	var recording link.Catalog
	for _, kind := range c.Loops()[len(recording.Loops()):] {
		recording, _ = recording.WithLoops(kind) // as the other did
	}
	recording, _ = recording.WithScenes(scene.Kind{Name: link.CodeKind, Label: "Your code", Make: newRecorder})
	return recording
}

func newRecorder(setting.Values) scene.Scene { return &recorder{} }

// recorder is a scene that only notes the frames and steps that it gets.
type recorder struct {
	schedule
	loop    loop.Loop
	stepped []time.Duration // in this frame
	count   int
}

func (r *recorder) Step(dt time.Duration) {
	r.stepped = append(r.stepped, dt)
	r.count++
}

func (r *recorder) Shown(f scene.Frame) {
	account := r.loop.Account()
	// What is owed counts up to one step. A backlog beyond that has not been played.
	owed := account.Owed
	if len(r.stepped) > 0 {
		owed = min(owed, r.stepped[len(r.stepped)-1])
	}
	played := max(account.Game+owed, r.end())
	r.frames = append(r.frames, frame{wall: f.Wall, played: played, steps: r.stepped, blend: f.Blend})
	r.stepped = nil
}

func (*recorder) Draw(*display.List, scene.View) {}
func (*recorder) Status(scene.Pace) scene.Status { return scene.Status{} }
func (*recorder) Totals() map[string]float64     { return map[string]float64{} }
func (*recorder) Hash() uint64                   { return 0 }
func (r *recorder) Clone() scene.Scene           { return new(*r) }

// spansRates reports whether some lanes have frame rates far enough apart to show a dependence on the rate.
func spansRates(lanes []schedule) bool {
	var frames []time.Duration
	for _, s := range lanes {
		frames = append(frames, s.usualFrame())
	}
	return float64(slices.Max(frames)) >= float64(check.Faster*float64(slices.Min(frames)))
}

// allAlike reports whether some lanes have the same frames and steps, but for rounding.
func allAlike(lanes []schedule) bool {
	same := func(a, b frame) bool {
		return a.wall == b.wall && slices.EqualFunc(a.steps, b.steps, func(x, y time.Duration) bool { return (x - y).Abs() <= 1 })
	}
	return !slices.ContainsFunc(lanes, func(s schedule) bool { return !slices.EqualFunc(s.frames, lanes[0].frames, same) })
}

// machineNames names each lane by its display, and by what else sets it apart.
func (c *checker) machineNames(e link.Experiment) (names []string) {
	for i, lane := range e.Lanes() {
		parts := []string{e.Get(lane, clock.Hz.Name) + " Hz"}
		if i == 0 && len(c.options.Capture) > 0 {
			parts[0] = "a capture"
		}
		for _, s := range e.OwnSettings(lane) {
			if s != clock.Hz && s != link.LoopCode {
				parts = append(parts, s.Name+"="+e.Get(lane, s.Name))
			}
		}
		names = append(names, strings.Join(parts, ", "))
	}
	return names
}
