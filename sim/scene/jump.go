package scene

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/setting"
)

var jumpKind = Kind{
	Name: "jump", Label: "Jump", Help: "A player jumps at a ledge. How high depends on the length of a step.",
	Tap:      "Jump now",
	Settings: []*setting.Setting{integrator, ledge, takeoff, gravity},
	Make:     func(v setting.Values) Scene { return tuned(&jump{resting: jumpRest}, v) },
}

var (
	integrator = &setting.Setting{
		Name: "integrator", Label: "Integrator", Kind: setting.Choice, Default: "euler", Live: true,
		Options: []setting.Option{
			{Name: "euler", Label: "Euler"}, {Name: "semi", Label: "Semi-implicit"},
			{Name: "verlet", Label: "Verlet"}, {Name: "snap", Label: "Quake III"},
		},
		Help: "Euler moves, then applies gravity; semi does the reverse; verlet moves by the mean velocity; snap also rounds it.",
	}
	ledge = &setting.Setting{
		Name: "ledge", Label: "Ledge height", Unit: "units", Max: 1000, Default: "42", Live: true,
		Slider: setting.Slider{Min: 20, Max: 60, Step: 0.5},
		Help:   "How high the ledge is.",
	}
	takeoff = &setting.Setting{
		Name: "jump", Label: "Jump speed", Unit: "units/s", Min: 10, Max: 2000, Default: "270", Live: true,
		Slider: setting.Slider{Min: 100, Max: 500, Step: 5},
		Help:   "The upward speed with which a jump begins.",
	}
	gravity = &setting.Setting{
		Name: "gravity", Label: "Gravity", Unit: "units/s²", Min: 10, Max: 10000, Default: "800", Live: true,
		Slider: setting.Slider{Min: 100, Max: 2000, Step: 20},
		Help:   "The upward speed lost in each game second.",
	}
)

const (
	jumpRest = 700 * time.Millisecond // between landing and the next jump
	// ledgeFace is where the ledge begins, as a share of an exact jump's length. It
	// is short of the middle, so that the apex alone decides who gets up.
	ledgeFace = 0.42
)

// spot is a place in a jump.
type spot struct {
	x float64 // as a share of an exact jump's length
	y float64 // units
}

// jump is one player who jumps at a ledge again and again.
type jump struct {
	gameTime
	integrator              string
	takeoff, gravity, ledge float64

	resting  time.Duration // since landing
	flying   bool
	flown    float64 // game seconds
	at, was  spot
	velocity float64
	highest  float64 // in this jump

	apex           float64 // of the last finished jump
	up             bool    // whether that one got on to the ledge
	jumps, cleared int64
	xs, ys         ring // where this jump's steps ended
}

func (j *jump) Configure(v setting.Values) {
	j.integrator, j.ledge = v.Text(integrator), v.Float(ledge)
	j.takeoff, j.gravity = v.Float(takeoff), v.Float(gravity)
}

func (j *jump) Input(in Input) {
	if in.Action == Tap {
		j.resting = jumpRest
	}
}

// ideal returns the apex of the exact parabola.
func (j *jump) ideal() float64 { return j.takeoff * j.takeoff / (2 * j.gravity) }

func (j *jump) Step(dt time.Duration) {
	j.pass(dt)
	if !j.flying {
		if j.resting < jumpRest {
			j.resting += dt
			j.was = j.at
			return
		}
		j.flying, j.flown, j.at, j.velocity, j.highest = true, 0, spot{}, j.takeoff, 0
		j.xs.clear()
		j.ys.clear()
	}
	if j.integrator == "snap" {
		// Quake III's clock counts whole milliseconds.
		dt = j.now.Round(time.Millisecond) - (j.now - dt).Round(time.Millisecond)
	}
	j.was = j.at
	j.integrate(dt.Seconds())
	j.travel(dt.Seconds())
	j.xs.add(j.at.x)
	j.ys.add(j.at.y)
}

func (j *jump) integrate(dt float64) {
	before := j.velocity
	j.velocity -= float64(j.gravity * dt)
	switch j.integrator {
	case "euler":
		j.at.y += float64(before * dt)
	case "semi":
		j.at.y += float64(j.velocity * dt)
	default:
		j.at.y += float64((before + j.velocity) / 2 * dt)
	}
	if j.integrator == "snap" {
		// At 8 ms gravity takes 6.4 a step, and rounding gives 0.4 of that back.
		j.velocity = math.RoundToEven(j.velocity)
	}
	j.highest = max(j.highest, j.at.y)
}

// travel moves the player forward, as far as the ledge allows, and lands.
func (j *jump) travel(dt float64) {
	airtime := 2 * j.takeoff / j.gravity
	j.flown += dt
	j.at.x += dt / airtime
	up, floor := j.highest >= j.ledge, 0.0
	if !up {
		j.at.x = min(j.at.x, ledgeFace)
	} else if j.at.x > ledgeFace {
		floor = j.ledge
	}
	// Rounding can cancel a weak gravity altogether, so a jump also has a time limit.
	if j.velocity < 0 && j.at.y <= floor || j.flown > float64(3*airtime)+float64(2*dt) {
		j.at.y, j.flying, j.resting, j.apex, j.up = floor, false, 0, j.highest, up
		j.jumps++
		if up {
			j.cleared++
		}
	}
}

// lastApex is that of the last finished jump, or the height so far of the first.
func (j *jump) lastApex() float64 {
	if j.jumps == 0 {
		return j.highest
	}
	return j.apex
}

func (j *jump) Totals() map[string]float64 {
	return map[string]float64{"apex": j.lastApex(), "ideal": j.ideal(), "jumps": float64(j.jumps), "cleared": float64(j.cleared)}
}

func (j *jump) Hash() uint64 {
	return uint64(digest.New().Ints(int64(j.now), int64(j.resting), j.jumps, j.cleared).Floats(j.at.x, j.at.y, j.velocity, j.apex))
}

func (j *jump) Clone() Scene { return copyOf(j) }
