package play

import "time"

// SpikeLength is the work of one [Spike].
const SpikeLength = 200 * time.Millisecond

// Command is something that a reader asks of the player.
type Command int

// The commands.
const (
	Play      Command = iota // also agrees to real load; at the end, starts again
	Pause                    // stop the clock
	Step                     // pause, and play one frame
	Restart                  // the same settings, from the start
	Spike                    // add [SpikeLength] of work to the next frame
	ClearLoad                // stop all real load at once, and any long seek; a scene that is load itself waits for [Play]
	Ask                      // if there is real load, wait for [Play] again
)

// Do carries out a command.
func (p *Player) Do(c Command) {
	switch c {
	case Play:
		p.turnsLeft = askedTurns
		if p.progress == parked {
			p.progress = seeking
		} else if p.ended() {
			p.restart(p.Experiment())
		}
		p.mode = p.mode.after(played)
	case Pause:
		p.mode = p.mode.after(halted)
		p.Rest()
	case Step:
		p.mode = p.mode.after(stepAsked)
	case Restart:
		if p.ended() && p.mode != asking {
			p.mode = p.mode.after(played) // it had paused by itself
		}
		p.restart(p.Experiment())
	case Spike:
		if p.source != recording {
			p.load.Stall(SpikeLength)
			p.run.Stall(SpikeLength)
			p.furthest = p.now
		}
	case ClearLoad:
		p.stopSeeking()
		p.clearLoad()
	case Ask:
		if p.usesCPU() {
			p.mode = p.mode.after(loadFound)
			p.Rest()
		}
	}
}
