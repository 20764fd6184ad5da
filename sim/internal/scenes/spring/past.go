package spring

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
)

// past is what the charts and the words need to know about the steps since the release.
// Its times count from then.
type past struct {
	window time.Duration // how much the charts show

	// The points of the charts. Very short steps are thinned, so that these fill the window.
	gaps, xs, energies kit.Ring // a gap is the seconds since the point before
	newest             time.Duration

	// Energy rises and falls within a swing, so the words go by the peak of a second or two.
	current, previous second

	longest   time.Duration // of all steps, until the explosion
	burstAt   time.Duration // when the energy last rose past an explosion
	burstSide float64       // where the cart was then
}

// second is about one game second.
type second struct {
	from time.Duration
	peak float64 // energy
}

func newPast(frequency float64) past {
	const swings, mostSeconds = 16, 4
	p := past{window: time.Duration(min(swings/frequency, mostSeconds) * float64(time.Second)), current: second{peak: 1}}
	p.plot(0, released)
	return p
}

func (p *past) add(age, dt time.Duration, m motion) {
	const points = 250 // what a ring can hold
	if age-p.newest >= p.window/points {
		p.plot(age, m)
	}
	energy := min(m.energy(), ceiling)
	if !p.exploded() {
		p.longest, p.burstAt, p.burstSide = max(p.longest, dt), age, m.x
	}
	p.current.peak = max(p.current.peak, energy)
	if age-p.current.from >= time.Second {
		p.previous, p.current = p.current, second{age, energy}
	}
}

func (p *past) plot(age time.Duration, m motion) {
	const offChart = 1e37 // a ring holds float32
	p.gaps.Add((age - p.newest).Seconds())
	p.xs.Add(min(max(m.x, -offChart), offChart))
	p.energies.Add(min(m.energy(), offChart))
	p.newest = age
}

// peak is the highest energy since previous.from.
func (p *past) peak() float64 { return max(p.current.peak, p.previous.peak) }

func (p *past) exploded() bool { return p.peak() > explosion }
