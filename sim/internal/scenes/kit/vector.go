package kit

import "math"

// Vector is a place or a velocity in a plane.
type Vector struct{ X, Y float64 }

// Dot returns the dot product.
func (a Vector) Dot(b Vector) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

// Length returns the distance from the origin.
func (a Vector) Length() float64 { return math.Sqrt(a.Dot(a)) }

// Plus returns a + k·b.
func (a Vector) Plus(k float64, b Vector) Vector {
	return Vector{a.X + float64(k*b.X), a.Y + float64(k*b.Y)}
}
