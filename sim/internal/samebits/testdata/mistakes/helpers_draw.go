package mistakes

import "math"

var tilt = math.Sin(1)

func mix(from, to, blend float64) float64 { return from + (to-from)*blend }

//go:noinline
func ease(x float64) float64 { return x + x*x }

func sway(x float64) float64 { return math.Sin(x) }
