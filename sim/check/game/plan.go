package game

import (
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
)

// MostWatches is how many expressions may be watched.
const MostWatches = 32

// Plan is what a play starts from.
type Plan struct {
	Machines link.Experiment
	Captures map[string][]time.Duration // frame times that take the place of a lane's machine
	Setup    Setup                      // for every lane; the seed is taken from Machines
	Watches  []string
	Inputs   []Input

	// The rest is for [Check].
	Length    time.Duration // of wall time
	From      time.Duration // nothing before this is compared
	Idle      bool          // with no Inputs, the check does not play by itself
	Tolerance float64
}

// NewLane returns one of the plan's lanes at time zero.
func (p Plan) NewLane(name string) *Lane {
	v := p.Machines.Values(name)
	l := &Lane{
		Name: name, Setup: p.Setup, Length: p.Length,
		rate:    newMachine(v, p.Captures[name]).measureRate(),
		machine: newMachine(v, p.Captures[name]),
		watches: p.Watches, inputs: slices.Clone(p.Inputs),
	}
	l.Setup.Seed = v.Int(clock.Seed)
	l.Setup.Lines.EvenLuck = !l.Setup.OneStream
	sortInputs(l.inputs)
	return l
}
