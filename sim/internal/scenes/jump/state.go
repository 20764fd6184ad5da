package jump

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/internal/scenes/kit"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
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
	kit.GameTime
	integrator              string
	takeoff, gravity, ledge float64

	resting  time.Duration // since landing
	flying   bool
	flown    float64 // game seconds
	at, was  spot
	velocity float64
	highest  float64 // in this jump
	changed  bool    // the physics has changed since this jump, or the last, began

	apex           float64 // of the last finished jump
	outdated       bool    // the physics has changed since that one began
	jumps, cleared int64
	xs, ys         kit.Ring // where this jump's steps ended
}

func (j *jump) Configure(v setting.Values) {
	method, speed, pull := v.Text(integrator), v.Float(takeoff), v.Float(gravity)
	if method != j.integrator || speed != j.takeoff || pull != j.gravity {
		j.changed, j.outdated = true, true
	}
	j.integrator, j.takeoff, j.gravity, j.ledge = method, speed, pull, v.Float(ledge)
}

func (j *jump) Input(in scene.Input) {
	if in.Action == scene.Tap {
		j.resting = jumpRest
	}
}

// ideal returns the apex of the exact parabola.
func (j *jump) ideal() float64 { return j.takeoff * j.takeoff / (2 * j.gravity) }

func (j *jump) Step(dt time.Duration) {
	j.Pass(dt)
	if !j.flying {
		if j.resting < jumpRest {
			j.resting += dt
			j.was = j.at
			return
		}
		j.flying, j.flown, j.at, j.velocity, j.highest = true, 0, spot{}, j.takeoff, 0
		j.changed = false
		j.xs.Clear()
		j.ys.Clear()
	}
	if j.integrator == "snap" {
		// Quake III's clock counts whole milliseconds.
		dt = j.Now.Round(time.Millisecond) - (j.Now - dt).Round(time.Millisecond)
	}
	j.was = j.at
	j.integrate(dt.Seconds())
	j.travel(dt.Seconds())
	j.xs.Add(j.at.x)
	j.ys.Add(j.at.y)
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
		j.at.y, j.flying, j.resting, j.apex = floor, false, 0, j.highest
		j.outdated = j.changed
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
	return uint64(digest.New().Ints(int64(j.Now), int64(j.resting), j.jumps, j.cleared).Floats(j.at.x, j.at.y, j.velocity, j.apex))
}

func (j *jump) Clone() scene.Scene { return kit.CopyOf(j) }
