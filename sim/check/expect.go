package check

import (
	"math"
	"strings"

	"ticklab/sim/number"
	"ticklab/sim/script"
)

// Meets reports whether a value is the one that is expected, but for rounding.
func Meets(value float64, x script.Expected) bool {
	return math.Abs(value-x.Want) <= x.Within+noise
}

// Expectation words what a watch was to be, as in "0 ± 0.01".
func Expectation(x script.Expected) string {
	if x.Within == 0 {
		return number.Amount(x.Want)
	}
	return number.Amount(x.Want) + " ± " + number.Amount(x.Within)
}

// Missed says how a watch has missed its right value, or returns "" if it ends there on every machine.
// The machines are named in the order of the values.
func Missed(x script.Expected, values []float64, machines []string) string {
	var misses []string
	for i, value := range values {
		if !Meets(value, x) {
			misses = append(misses, number.Amount(value)+" on "+machines[i])
		}
	}
	if len(misses) == 0 {
		return ""
	}
	return x.Name + " should end at " + Expectation(x) + ", and is " + strings.Join(misses, ", ") + "."
}
