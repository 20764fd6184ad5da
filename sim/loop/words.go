package loop

import (
	"time"

	"ticklab/sim/number"
	"ticklab/sim/setting"
)

// Describe words the loop's rule under some settings, such as "100 Hz, dt clamped at
// 333.3 ms, interpolated". A setting that is absent has this kind's default.
func (k Kind) Describe(v setting.Values) string {
	v = v.WithDefaults(k.Settings)
	words := k.Help
	if k.Words != nil {
		words = k.Words(v)
	}
	if !k.Reads(Draw) {
		return words
	}
	switch v.Text(Draw) {
	case "interpolate":
		return words + ", interpolated"
	case "extrapolate":
		return words + ", extrapolated"
	default:
		return words
	}
}

func fixedWords(v setting.Values) string {
	switch {
	case v.Int(MaxSteps) > 0:
		return "equal steps, at most " + v.Text(MaxSteps) + " a frame"
	case v.Duration(MaxDT) > 0:
		return "equal steps" + clampWords(v.Duration(MaxDT))
	case v.Text(Draw) != Draw.Default:
		return "equal steps" // to leave room for how it draws
	}
	return "as many equal steps as are due"
}

func variableWords(v setting.Values) string {
	if v.Duration(MaxDT) > 0 {
		return oneStepWords(v) + clampWords(v.Duration(MaxDT))
	}
	return oneStepWords(v)
}

func oneStepWords(v setting.Values) string {
	if v.Int(Smooth) > 1 {
		return "one step, the mean of the last " + v.Text(Smooth) + " dts"
	}
	return "one step as long as the frame"
}

// atRate words a rule as its step rate, and then a trait that no setting changes.
func atRate(trait string) func(setting.Values) string {
	return func(v setting.Values) string { return rateWords(v) + ", " + trait }
}

func rateWords(v setting.Values) string { return v.Text(Rate) + " Hz" }

func clampWords(longest time.Duration) string {
	if longest == 0 {
		return ", no clamp"
	}
	return ", dt clamped at " + millis(longest)
}

// unlessZero gives a setting's value and unit after some words, or nothing if it is off.
func unlessZero(v setting.Values, s *setting.Setting, words string) string {
	if v.Float(s) == 0 {
		return ""
	}
	return words + v.Text(s) + " " + s.Unit
}

func millis(d time.Duration) string {
	decimals := 1
	if d < time.Millisecond {
		decimals = 6
	}
	return number.Short(float64(d)/1e6, decimals) + " ms"
}
