package stack

import (
	"math"

	"ticklab/sim/internal/scenes/kit"
)

// vector is a place or a velocity, in crates: a crate is 1 wide. Y grows upward from the
// top of the floor.
type vector struct{ x, y float64 }

func (a vector) plus(k float64, b vector) vector {
	return vector{a.x + float64(k*b.x), a.y + float64(k*b.y)}
}
func (a vector) minus(b vector) vector  { return vector{a.x - b.x, a.y - b.y} }
func (a vector) times(k float64) vector { return vector{float64(k * a.x), float64(k * a.y)} }
func (a vector) dot(b vector) float64   { return float64(a.x*b.x) + float64(a.y*b.y) }
func (a vector) cross(b vector) float64 { return float64(a.x*b.y) - float64(a.y*b.x) }
func (a vector) length() float64        { return math.Sqrt(a.dot(a)) }
func (a vector) unit() vector           { return a.times(kit.Ratio(1, a.length())) }

// left returns a turned a quarter anticlockwise.
func (a vector) left() vector { return vector{-a.y, a.x} }

// pose is where a body is. Its angle is kept as the direction of its own x axis, so that
// turning it needs no sine.
type pose struct{ at, axis vector }

// level is the axis of a body that is not turned.
var level = vector{1, 0}

// toward returns the pose that is a share of the way to another.
func (p pose) toward(o pose, share float64) pose {
	return pose{p.at.plus(share, o.at.minus(p.at)), p.axis.plus(share, o.axis.minus(p.axis)).unit()}
}

// body is a box or a ball.
type body struct {
	pose
	was             pose // before the last step
	velocity        vector
	angularVelocity float64 // radians a second, anticlockwise

	half  vector // of its width and height
	round bool
	// One over the mass, and one over the moment of inertia. Both are 0 for the floor, so
	// that no impulse moves it.
	invMass, invInertia float64

	present bool // false for a ball not yet fired, and for whatever has left the world
}

func newBox(at vector, width, height, mass float64) body {
	b := body{pose: pose{at, level}, was: pose{at, level}, half: vector{width / 2, height / 2}, present: true}
	b.invMass = kit.Ratio(1, mass)
	b.invInertia = 3 * b.invMass / b.half.dot(b.half)
	return b
}

func newBall(at vector, radius, mass float64) body {
	b := newBox(at, 2*radius, 2*radius, mass)
	b.round = true
	b.invInertia = 2 * b.invMass / (radius * radius)
	return b
}

// reach returns how far a box extends from its centre along a unit direction.
func (b *body) reach(along vector) float64 {
	return float64(b.half.x*math.Abs(b.axis.dot(along))) + float64(b.half.y*math.Abs(b.axis.cross(along)))
}

func (b *body) move(dt float64) {
	b.at = b.at.plus(dt, b.velocity)
	b.axis = b.axis.plus(float64(b.angularVelocity*dt), b.axis.left()).unit()
}
