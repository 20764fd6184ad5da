package play

// Command is something that a reader asks of the player.
type Command int

// The commands.
const (
	Play      Command = iota // also agrees to real load
	Pause                    // stop the clock
	Step                     // pause, and play one frame
	Restart                  // the same settings, from time zero
	Spike                    // add [SpikeLength] of work to the next frame
	ClearLoad                // stop all real load at once
)

// Do carries out a command.
func (p *Player) Do(c Command) {
	switch c {
	case Play:
		p.paused, p.asking, p.stepping = false, false, false
	case Pause:
		p.paused = true
		p.Rest()
	case Step:
		p.paused, p.stepping = true, true
	case Restart:
		p.restart(p.Experiment())
	case Spike:
		if p.real {
			p.load.Stall(SpikeLength)
		} else {
			p.run.Stall(SpikeLength)
		}
	case ClearLoad:
		p.clearLoad()
	}
}
