package loop

import (
	"time"

	"ticklab/sim/setting"
)

var p5Kind = Kind{
	Name: "p5", Label: "p5.js", Help: "variable dt, aims at a frame rate",
	Words:  func(v setting.Values) string { return "variable dt" + unlessZero(v, Cap, ", aims at ") },
	Family: Engine, Rule: FrameLength, Listing: "p5",
	Version: "p5.js 1.11", Checked: againstPackage,
	Settings: []*setting.Setting{reworded(Cap, "60", "The target of p5's frameRate(). 0 is no cap."), TimeScale},
	Make:     func() Loop { return &p5{} },
}

// p5Grace is how early a frame may be and still be drawn.
const p5Grace = 5 * time.Millisecond

// p5 is the variable loop behind a frame cap of its own. An early frame moves the
// cap's mark on by a period, but a late one moves it to now, so lateness is never
// made up: a target of 60 gives 50 fps on 75 Hz.
type p5 struct {
	variable
	period period // of zero rate if there is no cap
	mark   time.Duration
}

func (p *p5) Configure(v setting.Values) {
	p.scale.millionths = v.Millionths(TimeScale)
	p.period.setRate(v.Millionths(Cap))
}

func (p *p5) Frame(now time.Duration) bool {
	if p.period.microHz > 0 {
		if now-p.mark < p.period.peek()-p5Grace {
			return false
		}
		p.mark += p.period.take()
	}
	p.mark = max(p.mark, now)
	p.open(now)
	return true
}

func (p *p5) Clone() Loop { return clone(p) }
