package spring

import (
	"math"

	"ticklab/sim/internal/detmath"
)

// motion is where the cart is and how fast it goes. Its units make the spring's law
// x″ = −x − 2·damping·x′: the first stretch is 1, and time is in radians of a swing. So a
// step's length is z = 2π × frequency × dt.
type motion struct{ x, v float64 }

// released is the start: stretched, and at rest.
var released = motion{x: 1}

// energy is that of the spring and the cart together, as a share of the start.
func (m motion) energy() float64 { return float64(m.x*m.x) + float64(m.v*m.v) }

// plus returns m + k·o.
func (m motion) plus(k float64, o motion) motion {
	return motion{m.x + float64(k*o.x), m.v + float64(k*o.v)}
}

// law is the spring's law of motion.
type law struct{ damping float64 }

func (l law) acceleration(m motion) float64 { return -m.x - float64(2*l.damping*m.v) }

// slope is how fast a motion changes.
func (l law) slope(m motion) motion { return motion{m.v, l.acceleration(m)} }

// method is an integrator: it moves the cart on by z.
type method func(l law, m motion, z float64) motion

var methods = map[string]method{"euler": law.euler, "semi": law.semi, "verlet": law.verlet, "rk4": law.rk4}

// isStable reports whether steps of z keep the motion bounded. A step is a linear map, which
// is bounded if neither of its eigenvalues is larger than 1.
func (l law) isStable(step method, z float64) bool {
	const rounding = 1e-12
	a, b := step(l, motion{x: 1}, z), step(l, motion{v: 1}, z)
	determinant := float64(a.x*b.v) - float64(a.v*b.x)
	return determinant <= 1+rounding && math.Abs(a.x+b.v) <= 1+determinant+rounding
}

// limit returns the longest z at which an integrator is stable.
func (l law) limit(step method) float64 {
	low, high := 0.0, 3.0 // no integrator here is stable at 3
	for range 16 {
		if middle := float64((low + high) / 2); l.isStable(step, middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

func (l law) euler(m motion, z float64) motion { return m.plus(z, l.slope(m)) }

func (l law) semi(m motion, z float64) motion {
	m.v += float64(z * l.acceleration(m))
	m.x += float64(z * m.v)
	return m
}

// verlet is velocity Verlet. Its second half solves for the velocity that the damping acts
// on. Using the one from the middle of the step would make it no more accurate than semi.
func (l law) verlet(m motion, z float64) motion {
	m.v += float64(z / 2 * l.acceleration(m))
	m.x += float64(z * m.v)
	m.v = (m.v - float64(z/2*m.x)) / (1 + float64(z*l.damping))
	return m
}

func (l law) rk4(m motion, z float64) motion {
	a := l.slope(m)
	b := l.slope(m.plus(z/2, a))
	c := l.slope(m.plus(z/2, b))
	d := l.slope(m.plus(z, c))
	return m.plus(z/6, a.plus(2, b).plus(2, c).plus(1, d))
}

// exact returns the true motion, so many radians after the release.
func (l law) exact(t float64) motion {
	// With these two, x = even + damping·odd and v = −odd, however strong the damping.
	var even, odd float64
	square := float64(l.damping*l.damping) - 1
	rate := math.Sqrt(math.Abs(square))
	switch {
	case square < 0:
		sin, cos := detmath.SinCos(float64(rate * t * (180 / math.Pi)))
		decay := detmath.Exp(float64(-l.damping * t))
		even, odd = float64(decay*cos), decay*sin/rate
	case square > 0:
		slow, fast := detmath.Exp(float64((rate-l.damping)*t)), detmath.Exp(float64(-(rate+l.damping)*t))
		even, odd = float64((slow+fast)/2), (slow-fast)/(2*rate)
	default:
		even = detmath.Exp(-t)
		odd = float64(t * even)
	}
	return motion{even + float64(l.damping*odd), -odd}
}
