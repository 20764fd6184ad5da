package loop

import (
	"math"
	"time"

	"ticklab/sim/internal/exact"
	"ticklab/sim/setting"
)

var godotKind = Kind{
	Name: "godot", Label: "Godot", Help: "60 Hz, keeps its step pattern",
	Version: "Godot 4", Checked: "Written from the timer's source as of Godot 3, with Godot 4's defaults; not run against the engine.",
	Settings: []*setting.Setting{Rate, MaxSteps.WithDefault("8"), stepScale, Draw, jitterFix, deltaSmoothing},
	make:     func() Loop { return &godot{pattern: newPattern()} },
}

// godot is the rule of Godot's MainTimerSync for physics steps. It is a fixed loop
// that would sooner bend time a little than break its recent pattern of steps, so
// noise on a step boundary does not turn 1, 1 into 0, 2. What it bends, it pays back.
type godot struct {
	ledger
	stride    stride
	refreshes refreshCounter
	pattern   pattern
	smoothing bool
	draw      string
	rate      float64
	bend      float64 // in steps, as are the next two
	part      float64 // of the next step that has passed: 0 to 1 between frames
	deficit   float64 // time that was bent away, and is added to the next frame
	due       int64   // steps in this frame
}

func (g *godot) Configure(v setting.Values) {
	g.scale.millionths, g.maxSteps = v.Millionths(TimeScale), v.Int(MaxSteps)
	g.stride.setRate(v.Millionths(Rate))
	g.rate, g.bend = v.Float(Rate), v.Float(jitterFix)
	g.smoothing, g.draw = v.Text(deltaSmoothing) == "on", v.Text(Draw)
}

func (g *godot) Frame(now time.Duration) bool {
	micros := now.Microseconds() - g.account.Wall.Microseconds() // the engine's clock
	g.open(now)
	if g.smoothing {
		micros = g.refreshes.smooth(micros)
	}
	g.due = g.plan(float64(micros) * g.rate / 1e6)
	if excess := g.due - g.maxSteps; g.maxSteps > 0 && excess > 0 {
		g.drop(g.scale.of(time.Duration(exact.MulDivUp(excess, exact.NanoMicroHz, g.stride.microHz))))
		g.due = g.maxSteps
	}
	return true
}

// plan returns how many steps a frame takes, given its length in steps.
func (g *godot) plan(frame float64) int64 {
	wanted := frame + g.deficit
	steps := g.pattern.choose(g.part+wanted, g.bend)

	// Choose the time that the game is told has passed. Later limits overrule earlier ones.
	told, onStep := wanted, float64(steps)-g.part
	if low, high, settled := g.pattern.mean(); settled {
		told = min(max(told, low), high)
	}
	told = min(max(told, wanted-g.bend), wanted+g.bend)
	told = min(max(told, onStep), onStep+1)
	told = max(told, float64(frame/8), g.rate/1e6) // time always moves on

	g.part, g.deficit = told-onStep, wanted-told
	if g.part > 1+1e-9 { // by more than rounding
		extra := math.Floor(g.part)
		g.part, steps = g.part-extra, steps+int64(extra)
	}
	return steps
}

func (g *godot) Step() (time.Duration, bool) {
	if g.steps >= g.due {
		return 0, false
	}
	return g.pay(g.scale.of(g.stride.take()))
}

func (g *godot) Blend() float64 { return blend(g.draw, g.part) }

func (g *godot) Clone() Loop { return clone(g) }
