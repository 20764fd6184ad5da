package loop

import (
	"time"

	"ticklab/sim/setting"
)

var phaserKind = Kind{
	Name: "phaser", Label: "Phaser, bare update", Help: "one step, the mean of the last few dts",
	Words:  oneStepWords,
	Family: Engine, Rule: FrameLength, Listing: "phaser",
	Version: "Phaser 3.90", Checked: againstPackage,
	Settings: []*setting.Setting{Smooth.WithDefault("10"), TimeScale},
	Make:     newPhaser,
}

const (
	phaserTarget   = time.Second/60 + 1 // fps.target, rounded up as a refresh is
	phaserLongest  = time.Second / 5    // fps.min
	phaserCoolDown = 120                // fps.panicMax, in frames
)

// phaser is the rule of Phaser's TimeStep, as a scene's own update sees it; for a
// game with Arcade physics, see arcade.go. It takes one step a frame, as long as
// the mean of the last few frames. It distrusts two kinds of frame: the first 120,
// which count as 1/60 s at most, and any over 200 ms. So a game that starts on a
// slow machine starts in slow motion, and one under 5 fps stays there.
type phaser struct {
	timekeeper
	coolDown int
	dt       time.Duration
}

func newPhaser() Loop {
	p := &phaser{coolDown: phaserCoolDown}
	p.averager.fill(phaserTarget)
	return p
}

func (p *phaser) Configure(v setting.Values) {
	p.scale.millionths = v.Millionths(TimeScale)
	p.averager.configure(v)
}

func (p *phaser) Frame(now time.Duration) bool {
	measured, elapsed := p.open(now)
	believed := measured
	if p.coolDown > 0 {
		p.coolDown--
		believed = min(believed, phaserTarget)
	}
	if believed > phaserLongest {
		believed = p.averager.ago(p.averager.window) // the one that it would push out of the mean
	}
	if believed != measured {
		p.drop(elapsed - p.scale.of(believed))
	}
	p.dt = p.scale.of(p.averager.average(believed))
	return true
}

func (p *phaser) Step() (time.Duration, bool) {
	if p.steps > 0 {
		return 0, false
	}
	return p.pay(p.dt)
}

func (p *phaser) Clone() Loop { return clone(p) }
