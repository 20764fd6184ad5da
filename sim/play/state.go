package play

import (
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
)

// Flags is what the player is doing. It changes seldom.
type Flags struct {
	Paused   bool
	Ended    bool    // paused at the end of a recording, or at "until"
	Asking   bool    // paused until the reader agrees to real load
	UsesCPU  bool    // playing does real work
	Limited  bool    // the settings call for more than [MaxWork] in a frame
	Heavy    bool    // the simulation is too much for this machine, so playback is slowed
	Seeking  bool    // on the way to a moment that is far off
	Parked   bool    // paused on that way, because it is long and the reader did not ask for it
	Recorded bool    // the frames come from a recording
	Rewound  bool    // the run has been further than it is now
	Speed    float64 // of playback
}

// State is a snapshot for the page's text and controls.
type State struct {
	Flags
	Experiment link.Experiment
	// Recording is what is being played, or nil. It is read-only, and an edit replaces it.
	Recording *sim.Record
	// Wall is the time on screen. [Player.Seek] can go from Earliest to Latest.
	Wall, Earliest, Latest time.Duration
	// Sought is how much of a seek is done, from 0 to 1.
	Sought   float64
	Readouts []sim.Readout
	Warnings []string
}

// State describes the player now.
func (p *Player) State() State {
	return State{
		Flags: Flags{
			Paused: p.mode != playing || p.progress == parked, Parked: p.progress == parked,
			Ended: p.mode != playing && p.ended() && !p.onItsWay(), Asking: p.mode == asking, UsesCPU: p.usesCPU(),
			Limited: p.now < p.limitedUntil, Heavy: p.now < p.heavyUntil, Seeking: p.progress == seeking,
			Recorded: p.source == recording, Rewound: p.now < p.furthest, Speed: p.stage.speed,
		},
		Experiment: p.Experiment(), Recording: p.record, Wall: p.now, Earliest: p.run.Earliest(), Latest: p.latest(),
		Sought: p.sought(), Readouts: p.run.Readouts(p.reached()), Warnings: p.run.Warnings(),
	}
}
