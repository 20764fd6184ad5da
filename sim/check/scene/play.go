package scene

import (
	"slices"
	"time"

	"ticklab/sim"
	"ticklab/sim/check"
	"ticklab/sim/script"
)

// play is what a scene did on one schedule.
type play struct {
	schedule
	names   []string                // of the watches, in order
	watches map[string]check.Series // by the time that was played
	draws   float64                 // the count of random numbers drawn
	habits  script.Habits
	fault   *script.Fault
}

// play runs the scene on a schedule, with the check's input and its seed.
func (c *checker) play(s schedule) *play { return c.playWith(s, c.input, c.seed) }

func (c *checker) playWith(s schedule, input []script.Event, seed int64) *play {
	p := &play{schedule: s, watches: map[string]check.Series{}}
	if c.err != nil {
		return p
	}
	if !c.equalSteps {
		s = s.cutFor(input)
	}
	probe := script.NewSceneProbeOf(c.engine, c.experiment, seed, c.options.Watches)
	defer probe.Close()
	player := player{Probe: probe, input: input, draws: probe.Habits().Draws}
	var effort int64
	for _, f := range s.frames {
		if effort += probe.TakeEffort(); effort > sim.Budget {
			c.err = sim.ErrBudget
		}
		if !player.play(f, c.goOn) {
			break
		}
		if !f.extra {
			p.sample(f, probe.Watches, c.nameOf)
		}
	}
	p.draws, p.habits, p.fault = probe.Draws.Last, probe.Habits(), probe.Fault
	return p
}

// player gives a scene its frames and its input.
type player struct {
	*script.Probe
	input      []script.Event // still to come, by game time
	draws      bool
	wall, game time.Duration
}

// play plays a frame, and reports whether the scene can go on.
func (p *player) play(f frame, goOn func() bool) bool {
	switch {
	case f.hidden:
		p.Send(p.wall, script.Event{Type: script.Hide})
		for at := p.wall + time.Second; at < f.wall; at += time.Second {
			p.Wait(at) // a browser lets the timers of a hidden tab fire once a second
		}
		p.Wait(f.wall)
		p.Send(f.wall, script.Event{Type: script.Show})
	case f.stalled:
		p.Wait(f.wall)
	}
	for _, dt := range f.steps {
		for len(p.input) > 0 && duration(p.input[0].At) <= p.game+instant {
			p.Send(p.wall, p.input[0])
			p.input = p.input[1:]
		}
		p.Step(f.wall, dt)
		p.game += dt
		if !goOn() {
			return false
		}
	}
	if p.draws || len(f.steps) == 0 {
		p.Draw(f.wall, f.blend)
	}
	p.wall = f.wall
	return p.Fault == nil && goOn()
}

func (p *play) sample(f frame, watches []script.Watch, nameOf func(string) string) {
	for _, w := range watches {
		name := nameOf(w.Name)
		s, known := p.watches[name]
		if !known {
			p.names = append(p.names, name)
		}
		p.watches[name] = check.Series{Lane: p.lane, Times: append(s.Times, f.played.Seconds()), Values: append(s.Values, w.Last)}
	}
}

// nameOf gives a watch from outside its expression for a name.
func (c *checker) nameOf(name string) string {
	for i, expression := range c.options.Watches {
		if name == script.OutsideName(i) {
			return expression
		}
	}
	return name
}

// byWall returns a watch against the wall clock.
func (p *play) byWall(name string) check.Series {
	s := p.watches[name]
	s.Times = slices.Clone(s.Times)
	first := len(p.frames) - len(s.Times) // a watch may begin late
	for i := range s.Times {
		s.Times[i] = p.frames[first+i].wall.Seconds()
	}
	return s
}
