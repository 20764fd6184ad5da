package loop

import (
	"math"
	"time"

	"ticklab/sim/internal/exact"
	"ticklab/sim/setting"
)

// Godot's rule is from main/main_timer_sync.cpp and main/main.cpp, in neofilisoft/aegis at
// cc35c75: a fork that gives its Godot version as 4.5.2. The tests pin that timer's steps.
var godotKind = Kind{
	Name: "godot", Label: "Godot", Help: "equal steps, in a steady pattern",
	Words:  atRate("keeps its step pattern"),
	Family: Engine, Rule: Accumulated,
	Version: "Godot 4.5", Checked: "Takes the same steps as a fork's copy of its timer; not run against the whole engine.",
	Settings: []*setting.Setting{Rate, MaxSteps.WithDefault("8"), stepScale, Draw, jitterFix, deltaSmoothing},
	Make:     func() Loop { return &godot{pattern: newPattern()} },
}

var (
	jitterFix = &setting.Setting{
		Name: "jitterfix", Label: "Physics jitter fix", Unit: "steps", Max: 2, Default: "0.5", Live: true, Rare: true,
		Slider: setting.Slider{Max: 2, Step: 0.1},
		Help:   "How far Godot may bend time to keep its recent pattern of steps. 0 is off, as under its physics interpolation.",
	}
	deltaSmoothing = &setting.Setting{
		Name: "deltasmooth", Label: "Delta smoothing", Kind: setting.Choice, Default: "on", Live: true, Rare: true,
		Options: []setting.Option{{Name: "off", Label: "Off"}, {Name: "on", Label: "On"}},
		Help:    "Whether Godot counts frame times in whole refreshes. A project without vsync has it off.",
	}
)

// godot is the rule of Godot's MainTimerSync for physics steps. It is a fixed loop
// that would sooner bend time a little than break its recent pattern of steps, so
// noise on a step boundary does not turn 1, 1 into 0, 2. What it bends, it pays back.
//
// It counts in floating-point seconds, as the engine does, because bending puts
// time exactly on step boundaries, where the last bit decides.
type godot struct {
	timekeeper
	period    period
	refreshes refreshCounter
	pattern   pattern
	smoothing bool
	draw      string
	rate, dt  float64
	bend      float64 // in steps
	saved     float64 // towards the next step: 0 to dt between frames
	deficit   float64 // time that was bent away, and is added to the next frame
	due       int64   // steps in this frame
}

func (g *godot) Configure(v setting.Values) {
	g.scale.millionths = v.Millionths(TimeScale)
	g.maxSteps = v.Int(MaxSteps)
	g.period.setRate(v.Millionths(Rate))
	g.rate = v.Float(Rate)
	g.dt = 1 / g.rate
	g.bend = v.Float(jitterFix)
	g.smoothing = v.On(deltaSmoothing)
	g.draw = v.Text(Draw)
}

func (g *godot) Frame(now time.Duration) bool {
	micros := now.Microseconds() - g.account.Wall.Microseconds() // the engine's clock
	g.open(now)
	if g.smoothing {
		micros = g.refreshes.smooth(micros)
	}
	g.due = g.plan(float64(micros) / 1e6)
	if excess := g.due - g.maxSteps; g.maxSteps > 0 && excess > 0 {
		g.drop(g.scale.of(time.Duration(exact.MulDivUp(excess, exact.NanoMicroHz, g.period.microHz))))
		g.due = g.maxSteps
	}
	return true
}

// plan returns how many steps a frame of the given length takes.
func (g *godot) plan(frame float64) int64 {
	wanted := frame + g.deficit
	g.saved += wanted
	steps := g.pattern.choose(float64(g.saved*g.rate), g.bend)
	onStep := wanted - (g.saved - g.seconds(float64(steps))) // the length that would leave nothing saved

	// Choose the time that the game is told has passed. Later limits overrule earlier ones.
	told := wanted
	if low, high, settled := g.pattern.mean(); settled {
		told = min(max(told, g.seconds(low)), g.seconds(high))
	}
	told = min(max(told, wanted-g.seconds(g.bend)), wanted+g.seconds(g.bend))
	told = min(max(told, onStep), onStep+g.dt)
	told = max(told, float64(float32(max(frame/8, 1e-6)))) // time always moves on

	g.saved = told - onStep
	g.deficit = wanted - told
	if g.saved > g.dt {
		extra := math.Floor(g.saved * g.rate)
		g.saved -= g.seconds(extra)
		steps += int64(extra)
	}
	return steps
}

func (g *godot) seconds(steps float64) float64 { return float64(steps * g.dt) }

func (g *godot) Step() (time.Duration, bool) {
	if g.steps >= g.due {
		return 0, false
	}
	return g.pay(g.scale.of(g.period.take()))
}

func (g *godot) Blend() float64 { return blend(g.draw, g.saved/g.dt) }

func (g *godot) Clone() Loop { return clone(g) }
