package sim

import (
	"math"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
)

// lane is a machine, a loop and its own copy of the scene.
type lane struct {
	name   string
	index  int
	source clock.Source
	loop   loop.Loop
	scene  scene.Scene
	abilities
	partner int // the index of the lane that it is compared with, or its own

	load               clock.Load
	stepLoad, timer    time.Duration
	timeScale, refresh float64
	due                time.Duration // the game time that a perfect loop would have reached
	wake               time.Duration // when a loop that sleeps wants its next frame

	offered int64 // frames taken from the source, whether or not the loop wanted them
	applied int   // events of the run's log that have been applied

	// The frame in progress, if open.
	open     bool
	frame    Frame
	gameWork time.Duration // the lane's own work since Run.TakeWork

	frames, steps int64
	stepsPerFrame map[int64]int64
	recent        history
	past          *past  // nil unless the run can rewind
	furthest      *int64 // the most frames ever offered on the way that the run has taken
}

func newLane(e link.Experiment, index int, source clock.Source) *lane {
	name := e.Lanes()[index]
	v := e.Values(name)
	l := &lane{
		name: name, index: index, source: source,
		loop: e.Loop(name).New(v), scene: e.Scene().New(v),
		stepsPerFrame: map[int64]int64{}, recent: newHistory(), furthest: new(int64),
	}
	l.abilities = abilitiesOf(l.loop, l.scene)
	l.configure(e)
	l.sleep(0)
	return l
}

func (l *lane) configure(e link.Experiment) {
	v := e.Values(l.name)
	l.load.Configure(v)
	l.stepLoad, l.timer = v.Duration(clock.StepLoad), v.Duration(clock.Timer)
	l.timeScale = v.Float(loop.TimeScale)
	l.loop.Configure(v)
	if model, ok := l.source.(*clock.Model); ok {
		model.Configure(v)
		l.refresh = v.Float(clock.Hz)
	} else {
		l.load.Configure(e.Values(link.All)) // measured frames are those of one machine
	}
	if tuner, ok := l.scene.(scene.Tuner); ok {
		tuner.Configure(v)
	}
}

// goal says where a lane should stop: at whichever limit comes first.
type goal struct {
	until   time.Duration // after the last frame at or before this time
	steps   int64         // after this many steps in all, even in mid-frame
	offered int64         // after this many frames from the source
}

func until(t time.Duration) goal { return goal{t, math.MaxInt64, math.MaxInt64} }

// advance runs the lane towards the goal, spending effort. It returns false if
// the effort ran out first; a later call then carries on from the same step.
func (l *lane) advance(g goal, log *eventLog, effort *int64) bool {
	for l.steps < g.steps {
		if !l.open {
			at, ok := l.source.Peek()
			if !ok || at > g.until || l.offered >= g.offered {
				return true
			}
			*effort -= effortPerCall
			l.begin(at, log)
		} else if dt, ok := l.loop.Step(); ok {
			*effort -= l.step(dt)
		} else {
			l.finish()
			continue
		}
		if *effort < 0 {
			return false
		}
	}
	return true
}

func (l *lane) begin(at time.Duration, log *eventLog) {
	for ; l.applied < log.end() && log.at(l.applied).Frames[l.index] <= l.offered; l.applied++ {
		l.apply(log.at(l.applied))
	}
	l.offered++
	*l.furthest = max(*l.furthest, l.offered)
	// A timer that has just become coarser must not turn time back.
	if !l.loop.Frame(max(clock.Read(at, l.timer), l.loop.Account().Wall)) {
		l.source.Advance(0)
		return
	}
	l.frames++
	l.open, l.frame = true, Frame{Number: l.frames, At: at, Took: at - l.recent.last, Start: at, OnRefresh: l.sleeper == nil, DrawWork: l.load.Frame(at)}
	if model, ok := l.source.(*clock.Model); ok {
		l.frame.Start, l.frame.Refresh = model.Start(), l.refresh
		l.frame.OnRefresh = l.frame.OnRefresh && model.Synced()
	}
	if l.poller != nil {
		l.poller.Poll(at)
	}
}

// step takes one step and returns the effort that it took.
func (l *lane) step(dt time.Duration) int64 {
	l.scene.Step(dt)
	l.steps++
	l.frame.Steps++
	l.frame.Stepped += dt
	work := l.stepLoad
	if l.coster != nil {
		work += l.coster.StepCost()
	}
	l.frame.StepWork += work
	l.gameWork += work
	if l.crowd != nil {
		return effortPerCall + int64(l.crowd.Bodies())
	}
	return effortPerCall
}

// tally copies the lane's totals into its frame.
func (l *lane) tally() {
	account := l.loop.Account()
	l.frame.AllSteps, l.frame.Game, l.frame.Owed, l.frame.Dropped = l.steps, account.Game, account.Owed, account.Dropped
}

func (l *lane) finish() {
	f := &l.frame
	l.open = false
	l.due += time.Duration(math.Round(float64(f.Took) * l.timeScale))
	l.stepsPerFrame[f.Steps]++
	if l.watcher != nil {
		l.watcher.Shown(scene.Frame{Wall: f.At, Due: l.due, Steps: f.Steps, Blend: l.loop.Blend()})
	}
	if l.coster != nil {
		cost := l.coster.DrawCost()
		f.DrawWork, l.gameWork = f.DrawWork+cost, l.gameWork+cost
	}
	l.tally()
	l.recent.add(*f)
	l.source.Advance(f.StepWork + f.DrawWork)
	l.sleep(f.Start + f.StepWork + f.DrawWork)
	if l.past != nil {
		l.past.note(l)
	}
}

// sleep lets a loop that ignores the display set the time of its next frame.
func (l *lane) sleep(done time.Duration) {
	if l.sleeper == nil {
		return
	}
	l.wake = clock.SleepEnd(done, l.sleeper.Wake(done), l.timer)
	if model, ok := l.source.(*clock.Model); ok {
		model.WakeAt(l.wake)
	}
}
