package play

import (
	"math"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// A link can ask to run ahead for minutes of CPU time. A seek that the reader did not ask
// for gets so many callbacks, which is enough for an hour of the default link, and then parks.
const (
	unaskedTurns = 40
	askedTurns   = math.MaxInt32
)

// Seek pauses and goes to a moment, or as near to it as the run remembers. On the
// real clock it cannot go past the newest frame.
func (p *Player) Seek(m sim.Moment) {
	p.Do(Pause)
	p.turnsLeft = askedTurns
	p.goTo(p.within(m))
}

// within returns the nearest moment that the run can reach.
func (p *Player) within(m sim.Moment) sim.Moment {
	m.Wall = max(m.Wall, p.run.Earliest())
	if p.source != modelled {
		m.Wall = min(m.Wall, p.latest())
	}
	return m
}

// seekOn takes one more turn towards the target.
func (p *Player) seekOn() {
	p.goTo(p.target)
	p.turnsLeft--
	if p.progress == seeking && p.turnsLeft <= 0 {
		p.progress = parked
	}
}

func (p *Player) onItsWay() bool { return p.progress == seeking || p.progress == parked }

// reached returns the wall time that the slowest lane has got to.
func (p *Player) reached() time.Duration {
	at := p.now
	for i := 0; p.onItsWay() && i < p.run.Lanes(); i++ {
		at = min(at, p.run.Place(i).At)
	}
	return at
}

// sought returns how much of the way to the target has been gone, from 0 to 1.
func (p *Player) sought() float64 {
	switch {
	case !p.onItsWay():
		return 1
	case p.target.Step > 0:
		return float64(p.run.Place(p.target.Lane).AllSteps) / float64(p.target.Step)
	}
	return float64(p.reached()) / float64(max(p.target.Wall, 1))
}

// latest returns the furthest wall time that is known.
func (p *Player) latest() time.Duration {
	if p.source == recording {
		return p.record.Wall
	}
	return p.furthest
}

// goTo does a bounded part of the way to a moment; [Player.Frame] does the rest.
func (p *Player) goTo(m sim.Moment) {
	reached, arrived := p.run.Seek(m, frameEffort)
	p.now = reached
	p.furthest = max(p.furthest, p.now)
	p.mode = p.mode.after(stepOver)
	p.progress = level
	if !arrived {
		p.progress = seeking
		p.target = m
	}
	p.limitedUntil, p.heavyUntil = 0, 0
	p.skipWork()
}

// stopSeeking stays where the slowest lane has got to.
func (p *Player) stopSeeking() {
	if !p.onItsWay() {
		return
	}
	p.now = p.reached()
	p.progress = level
	if p.source != realClock {
		p.furthest = p.now
	}
}

// MoveFrame goes to the frame before or after the present one of the lane at an index.
func (p *Player) MoveFrame(lane int, forward bool) {
	place := p.run.Place(lane)
	switch {
	case !forward:
		trace, before := p.run.Trace(lane), time.Duration(0)
		if n := trace.Count(place.At - 1); n > 0 {
			before = trace.Frame(n - 1).At
		}
		p.Seek(sim.Moment{Wall: before})
	case place.Known:
		// A frame cap declines some frames: at most a second's, at the highest rate.
		next := place
		for tries := 0; tries < 1000 && next.Known && next.Number == place.Number && next.MidFrame == place.MidFrame; tries++ {
			p.Seek(sim.Moment{Wall: next.Next})
			if p.onItsWay() {
				return // heavy code must not be given a thousand turns at once
			}
			next = p.run.Place(lane)
		}
	default:
		p.Do(Step)
	}
}

// MoveStep goes to the step before or after the present one of the lane at an index.
func (p *Player) MoveStep(lane int, forward bool) {
	place := p.run.Place(lane)
	switch trace := p.run.Trace(lane); {
	case !forward:
		p.Seek(sim.Moment{Lane: lane, Step: max(place.AllSteps-1, 0)})
	case p.source == realClock && (trace.Len() == 0 || trace.Frame(trace.Len()-1).AllSteps <= place.AllSteps):
		p.Do(Step) // the next step has yet to happen, and comes with a whole frame
	default:
		p.Seek(sim.Moment{Lane: lane, Step: place.AllSteps + 1})
	}
}

// SetSpeed sets [link.Playback], from 0.01 to 1. Unlike the time scale it changes
// nothing in the run, so it cannot slow frames that are happening now.
func (p *Player) SetSpeed(speed float64) {
	if speed > 0 {
		e, _ := p.Experiment().Set(link.All, link.Playback.Name, setting.Format(max(speed, link.Playback.Min)))
		p.Change(e)
	}
}
