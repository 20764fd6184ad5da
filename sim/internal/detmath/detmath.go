// Package detmath has the functions that state needs from package math, computed
// so that every bit is the same on every processor: by sums and products alone,
// each rounded on its own.
package detmath

import "math"

// Exp returns e to the power x.
func Exp(x float64) float64 {
	// ln 2 in two parts, of which the first can be multiplied without rounding.
	const ln2High, ln2Low = 6.93147180369123816490e-01, 1.90821492927058770002e-10
	switch {
	case math.IsNaN(x):
		return x
	case x < -746:
		return 0
	case x > 710:
		return math.Inf(1)
	}
	doublings := math.Round(x / math.Ln2)
	rest := x - float64(doublings*ln2High) - float64(doublings*ln2Low)
	sum := 1.0
	for n := 14.0; n > 0; n-- {
		sum = 1 + sum*rest/n
	}
	return math.Ldexp(sum, int(doublings))
}

// SinCos returns the sine and cosine of a finite angle in degrees. Degrees, unlike
// radians, can be brought into one turn exactly.
func SinCos(degrees float64) (sin, cos float64) {
	degrees = math.Mod(degrees, 360)
	quarters := math.Round(degrees / 90)
	x := (degrees - float64(quarters*90)) * (math.Pi / 180)
	sin, cos = 1, 1
	for n := 18.0; n > 0; n -= 2 {
		sin = 1 - sin*x*x/(n*(n+1))
		cos = 1 - cos*x*x/(n*(n-1))
	}
	sin = float64(sin * x)
	for range int(quarters) & 3 {
		sin, cos = cos, -sin
	}
	return sin, cos
}
