// Package lane joins one machine, one loop and one copy of a scene. Whoever owns a
// lane drives it frame by frame:
//
//	if l.Begin(at) {
//		for l.Step() {
//		}
//		l.Finish()
//	}
//
// A lane knows nothing of the other lanes, of events or of rewinding.
package lane

import (
	"maps"
	"math"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
)

// Lane is a machine, a loop and a scene, with what they have done. Its owner reads
// the exported fields, and changes them only through methods.
type Lane struct {
	Name    string
	Machine clock.Machine
	Loop    loop.Loop
	Scene   scene.Scene
	abilities

	Offered       int64         // frames taken from the machine, whether or not the loop wanted them
	OfferedAt     time.Duration // the time of the last of those
	Frames, Steps int64
	ConfiguredAt  int64 // the steps taken before the settings last changed
	StepsPerFrame map[int64]int64
	Recent        History

	Frame     Frame // the one in progress, or else the last
	MidFrame  bool
	Wake      time.Duration // when a loop that sleeps wants its next frame
	TimeScale float64

	timed           bool // the loop sleeps after every frame
	waiting         bool // the loop is a script that waits for a timer
	load            clock.Load
	reader          clock.Reader
	stepLoad, timer time.Duration
	due             time.Duration // the game time that a perfect loop would have reached
	gameWork        time.Duration // the cost of steps and of the scene, since TakeWork
}

// New returns the lane of an experiment that has a name, at time zero.
func New(e link.Experiment, name string, machine clock.Machine) *Lane {
	v := e.Values(name)
	l := &Lane{
		Name: name, Machine: machine, Loop: e.Loop(name).New(v), Scene: e.Scene().New(v),
		StepsPerFrame: map[int64]int64{}, Recent: newHistory(), timed: e.Loop(name).Rule == loop.Timed,
	}
	l.abilities = abilitiesOf(l.Loop, l.Scene)
	l.Configure(e)
	l.sleep(0)
	return l
}

// Configure applies the live settings of an experiment, between frames.
func (l *Lane) Configure(e link.Experiment) {
	v := e.Values(l.Name)
	l.ConfiguredAt = l.Steps
	l.stepLoad = v.Duration(clock.StepLoad)
	l.timer = v.Duration(clock.Timer)
	l.reader = clock.NewReader(v)
	l.TimeScale = v.Float(loop.TimeScale)
	l.Machine.Configure(v)
	l.Loop.Configure(v)
	if tuner, ok := l.Scene.(scene.Tuner); ok {
		tuner.Configure(v)
	}
	if l.Machine.Measured() {
		v = e.Values(link.All) // all lanes were measured on one machine, under one load
	}
	l.load.Configure(v)
}

// Input passes on a player's action, if the scene takes any.
func (l *Lane) Input(in scene.Input) {
	if listener, ok := l.Scene.(scene.Listener); ok {
		listener.Input(in)
	}
}

// Stall adds work to the next frame.
func (l *Lane) Stall(d time.Duration) { l.load.Stall(max(d, 0)) }

// Play plays the whole of the machine's next frame, whose time is given.
func (l *Lane) Play(at time.Duration) {
	if !l.Begin(at) {
		return
	}
	for l.Step() {
	}
	l.Finish()
}

// Begin offers the loop the machine's next frame, whose time is given. It returns
// false if the loop declined it.
func (l *Lane) Begin(at time.Duration) bool {
	l.Offered++
	l.OfferedAt = at
	// A timer that wobbles, or has just become coarser, must not turn time back.
	reading := max(l.reader.Read(at), l.Loop.Account().Wall)
	if l.waiting && at >= l.Wake {
		reading = max(reading, l.Wake) // or its timer would not be due, and it would never wake
	}
	if l.Stopped() != "" || !l.Loop.Frame(reading) {
		l.Machine.Advance(0)
		if !l.timed {
			l.sleep(at)
		}
		return false
	}
	tick := l.Machine.Next()
	l.Frames++
	l.MidFrame = true
	l.Frame = Frame{
		Number: l.Frames, At: at, Took: at - l.Recent.Last, Start: tick.Start,
		Refresh: tick.Refresh, OnRefresh: tick.Synced && !l.Sleeps(), DrawWork: l.load.Frame(at),
	}
	if l.poller != nil {
		l.poller.Poll(at)
	}
	return true
}

// Step takes the frame's next step, or returns false if it has no more.
func (l *Lane) Step() bool {
	dt, ok := l.Loop.Step()
	if !ok {
		return false
	}
	l.Scene.Step(dt)
	l.Steps++
	l.Frame.Steps++
	l.Frame.Stepped += dt
	l.Frame.LastStep = dt
	work := l.stepLoad
	if l.coster != nil {
		work += l.coster.StepCost()
	}
	l.Frame.StepWork += work
	l.gameWork += work
	return true
}

// Finish shows the frame, and tells the machine what it cost.
func (l *Lane) Finish() {
	f := &l.Frame
	l.MidFrame = false
	l.due += time.Duration(math.Round(float64(f.Took) * l.TimeScale))
	l.StepsPerFrame[f.Steps]++
	if l.watcher != nil {
		l.watcher.Shown(scene.Frame{Wall: f.At, Due: l.due, Steps: f.Steps, Blend: l.Loop.Blend()})
	}
	if l.coster != nil {
		cost := l.coster.DrawCost()
		f.DrawWork += cost
		l.gameWork += cost
	}
	l.Recent.add(l.Tallied())
	work := f.StepWork + f.DrawWork
	l.Machine.Advance(work)
	l.sleep(f.Start + work)
}

// sleep lets a loop that ignores the display set the time of its next frame.
func (l *Lane) sleep(done time.Duration) {
	if l.sleeper == nil {
		return
	}
	wake, sleeps := l.sleeper.Wake(done)
	l.waiting = sleeps && !l.timed && l.Stopped() == ""
	if !l.Sleeps() {
		return
	}
	l.Wake = clock.SleepEnd(done, wake, l.timer)
	l.Machine.WakeAt(l.Wake)
}

// Sleeps reports whether the loop sets the times of its own frames.
func (l *Lane) Sleeps() bool { return l.timed || l.waiting }

// Bodies returns how many bodies a step moves, or 0 if the scene has only a few.
func (l *Lane) Bodies() int {
	if l.crowd == nil {
		return 0
	}
	return l.crowd.Bodies()
}

// Tallied returns Frame with the lane's totals as they are now.
func (l *Lane) Tallied() Frame {
	f, account := l.Frame, l.Loop.Account()
	f.AllSteps = l.Steps
	f.Game, f.Owed, f.Dropped = account.Game, account.Owed, account.Dropped
	f.Blend = 1 // in mid-frame there is no picture yet, only the latest step
	if !l.MidFrame {
		f.Blend = l.Loop.Blend()
	}
	return f
}

// TakeWork returns what steps and the scene have cost since the last call.
func (l *Lane) TakeWork() time.Duration {
	work := l.gameWork
	l.gameWork = 0
	return work
}

// Saved is a lane as it once was. It shares the lane's [Trace] and measured frames.
type Saved struct {
	Lane
	restoreMachine func()
}

// Save copies the lane's state, between frames.
func (l *Lane) Save() *Saved { return &Saved{l.clone(), l.Machine.Save()} }

// Restore takes the lane back to a state of its own, which can be used again.
func (l *Lane) Restore(s *Saved) {
	*l = s.clone()
	s.restoreMachine()
}

func (l *Lane) clone() Lane {
	c := *l
	c.Loop = l.Loop.Clone()
	c.Scene = l.Scene.Clone()
	c.StepsPerFrame = maps.Clone(l.StepsPerFrame)
	c.abilities = abilitiesOf(c.Loop, c.Scene)
	return c
}
