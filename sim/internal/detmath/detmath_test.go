package detmath_test

import (
	"math"
	"testing"

	"ticklab/sim/internal/detmath"
)

func TestExpAgreesWithMath(t *testing.T) {
	for x := -700.0; x < 700; x += 0.173 {
		if got, want := detmath.Exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-15 {
			t.Fatalf("Exp(%v) = %v; want %v", x, got, want)
		}
	}
	for x, want := range map[float64]float64{0: 1, -1e300: 0, math.Inf(-1): 0, 1e300: math.Inf(1)} {
		if got := detmath.Exp(x); got != want {
			t.Errorf("Exp(%v) = %v; want %v", x, got, want)
		}
	}
}

func TestSinCosAgreesWithMath(t *testing.T) {
	for degrees := -800.0; degrees < 800; degrees += 0.25 {
		sin, cos := detmath.SinCos(degrees)
		wantSin, wantCos := math.Sincos(degrees * math.Pi / 180)
		if math.Abs(sin-wantSin) > 4e-15 || math.Abs(cos-wantCos) > 4e-15 {
			t.Fatalf("SinCos(%v) = %v, %v; want %v, %v", degrees, sin, cos, wantSin, wantCos)
		}
	}
}
