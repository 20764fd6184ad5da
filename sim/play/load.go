package play

import (
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
)

// MaxWork is the most real work that is injected into one frame, so that the
// page always answers a key or a click.
const MaxWork = 250 * time.Millisecond

func (p *Player) usesCPU() bool { return p.source == realClock && p.Experiment().Loaded() }

// limit turns the work that a frame calls for into the work that is really done.
func (p *Player) limit(work time.Duration) time.Duration {
	if left := MaxWork - p.spent; work > left {
		work = left
		p.limitedUntil = p.now + noticeTime
	}
	p.spent += work
	return work
}

// clearLoad leaves a modelled machine alone: it costs nothing, and its settings
// may be somebody's work.
func (p *Player) clearLoad() {
	if p.source != realClock {
		return
	}
	e := p.Experiment().Unloaded()
	p.load = clock.Load{} // which also forgets a spike that is still to come
	p.load.Configure(e.Values(link.All))
	p.limitedUntil = 0
	p.change(e)
	// A rewound run may be at a moment before its load was added. Playing on would
	// bring that load back, so it is cleared again on reaching the present.
	p.clearAgain = !p.live()
	p.Do(Ask) // if the scene itself is load
}
