package play

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
)

// Flags is what the player is doing. It changes seldom.
type Flags struct {
	Paused  bool
	Asking  bool // paused until the reader agrees to real load
	Limited bool // the settings call for more than [MaxWork] in a frame
	Heavy   bool // the simulation is too much for this machine, so playback is slowed
}

// State is a snapshot for the page's text and controls.
type State struct {
	Flags
	Experiment link.Experiment
	Wall       time.Duration
	Readouts   []sim.Readout
	Warnings   []string
}

// State describes the player now.
func (p *Player) State() State {
	return State{
		Flags: Flags{
			Paused: p.paused, Asking: p.asking,
			Limited: p.now < p.limitedUntil, Heavy: p.now < p.heavyUntil,
		},
		Experiment: p.Experiment(), Wall: p.now,
		Readouts: p.run.Readouts(p.now), Warnings: p.run.Warnings(),
	}
}
