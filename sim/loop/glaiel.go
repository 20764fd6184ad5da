package loop

import (
	"time"

	"ticklab/sim/setting"
)

// Glaiel's rule is from frame_timer.cpp, in TylerGlaiel/FrameTimingControl at ed335bb.
var glaielKind = Kind{
	Name: "glaiel", Label: "Glaiel", Help: "equal steps, on a snapped and averaged dt",
	Words:  glaielWords,
	Family: Engine, Rule: Accumulated, Listing: "glaiel",
	Version: "Tyler Glaiel's FrameTimingControl", Checked: "Written from its source, which is a fragment and was not run.",
	Settings: []*setting.Setting{
		Rate, stepScale, Draw.WithDefault("interpolate"), Smooth.WithDefault("4"),
		reworded(Snap, "60", "The display rate that the game is told: a frame time within 0.2 ms of 1 to 8 such refreshes counts as exactly that. 0 is off."),
	},
	Make: func() Loop { return &glaiel{} },
}

func glaielWords(v setting.Values) string {
	words := rateWords(v) + unlessZero(v, Snap, ", snaps to ")
	if v.Int(Smooth) > 1 {
		words += ", mean of " + v.Text(Smooth)
	}
	return words
}

const (
	glaielNoise = 200 * time.Microsecond // the most that snapping takes for the timer's error
	glaielSteps = 8                      // more than this, in one frame or owed, is given up
)

// glaiel is the loop of Tyler Glaiel's "How to make your game run at 60fps". It is a
// fixed loop that takes a frame time for a noisy reading of whole refreshes, spreads a
// slow frame over the next few, and starts afresh where another loop would spiral.
type glaiel struct {
	timekeeper
	period period
	draw   string
	saved  time.Duration // wall time towards the next step
}

func (g *glaiel) Configure(v setting.Values) {
	g.scale.millionths = v.Millionths(TimeScale)
	g.period.setRate(v.Millionths(Rate))
	g.draw = v.Text(Draw)
	g.snapper.refresh.setRate(v.Millionths(Snap))
	g.snapper.within = glaielNoise
	if g.averager.added == 0 {
		g.averager.fill(g.period.peek())
	}
	g.averager.configure(v)
}

func (g *glaiel) Frame(now time.Duration) bool {
	measured, elapsed := g.open(now)
	tooLong := glaielSteps*g.period.peek() + roundingError
	believed := measured
	if believed > tooLong {
		believed = g.period.peek()
	}
	believed = g.snapper.snap(believed)
	if believed != measured {
		g.drop(elapsed - g.scale.of(believed))
	}
	g.saved += g.averager.average(believed)
	if g.saved > tooLong {
		g.drop(g.scale.of(g.saved))
		g.saved = 0
	}
	return true
}

func (g *glaiel) Step() (time.Duration, bool) {
	// Averaging can leave a step that is due a nanosecond short.
	if g.saved+roundingError < g.period.peek() {
		return 0, false
	}
	dt := g.period.take()
	g.saved -= dt
	return g.pay(g.scale.of(dt))
}

func (g *glaiel) Blend() float64 { return blend(g.draw, float64(g.saved)/float64(g.period.peek())) }

func (g *glaiel) Clone() Loop { return clone(g) }
