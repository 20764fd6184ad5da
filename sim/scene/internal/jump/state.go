package jump

import (
	"math"
	"time"

	"ticklab/sim/internal/digest"
	"ticklab/sim/scene/game"
	"ticklab/sim/scene/internal/kit"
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

	apex           float64 // of the last finished jump
	up             bool    // whether that one got on to the ledge
	jumps, cleared int64
	xs, ys         kit.Ring // where this jump's steps ended
}

func (j *jump) Configure(v setting.Values) {
	j.integrator, j.ledge = v.Text(integrator), v.Float(ledge)
	j.takeoff, j.gravity = v.Float(takeoff), v.Float(gravity)
}

func (j *jump) Input(in game.Input) {
	if in.Action == game.Tap {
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
	return uint64(digest.New().Ints(int64(j.Now), int64(j.resting), j.jumps, j.cleared).Floats(j.at.x, j.at.y, j.velocity, j.apex))
}

func (j *jump) Clone() game.Scene { return kit.CopyOf(j) }
