package scene

import "math"

// vector is a place or a velocity in a plane.
type vector struct{ x, y float64 }

func (a vector) dot(b vector) float64 { return float64(a.x*b.x) + float64(a.y*b.y) }

func (a vector) length() float64 { return math.Sqrt(a.dot(a)) }

// plus returns a + k·b.
func (a vector) plus(k float64, b vector) vector {
	return vector{a.x + float64(k*b.x), a.y + float64(k*b.y)}
}
