package script

import (
	"slices"
	"time"
)

// Probe runs a loop on frames of the caller's choosing, with no scene. Unlike a lane it
// takes steps of any length, and waits for them for any time.
type Probe struct {
	program
	loaded Reply
}

// NewProbe loads a loop in a page of some age. Call Close when done.
func NewProbe(engine Engine, code string, age time.Duration) *Probe {
	p := &Probe{}
	p.loaded = p.load(engine, code, start{seed: 1, age: age})
	return p
}

// Frame runs the frame at a wall time. The machine was busy until free, so no timer fired before.
func (p *Probe) Frame(at, free time.Duration) Reply {
	r := p.ask(at, request('F', int64(at), int64(free), 0, 0))
	if p.loaded.Steps != nil {
		r.Steps, p.loaded.Steps = slices.Concat(p.loaded.Steps, r.Steps), nil
	}
	return r
}

// OwnUpdate reports whether the code hides the game's update behind one of its own.
func (p *Probe) OwnUpdate() bool { return p.loaded.ownUpdate }

// Close frees the probe's machine.
func (p *Probe) Close() { p.release() }
