package setting

import (
	"maps"
	"math"
	"time"

	"ticklab/sim/number"
)

// Values holds canonical values by setting name. A setting that is absent has
// its default. The getters parse, so read them once and not in every frame.
type Values map[string]string

// WithDefaults returns a copy in which each of the settings has a value.
func (v Values) WithDefaults(settings []*Setting) Values {
	filled := Values{}
	maps.Copy(filled, v)
	for _, s := range settings {
		filled[s.Name] = filled.Text(s)
	}
	return filled
}

// Text returns the value of s in canonical form.
func (v Values) Text(s *Setting) string {
	if text, ok := v[s.Name]; ok {
		return text
	}
	if s.Follows != nil {
		return v.Text(s.Follows)
	}
	return s.Default
}

// On returns the value of a switch.
func (v Values) On(s *Setting) bool { return v.Text(s) == s.Options[1].Name }

// Float returns the value of a Number, or 0 if it is not one.
func (v Values) Float(s *Setting) float64 { return number.Value(v.Text(s)) }

// Int returns the value of a Whole.
func (v Values) Int(s *Setting) int64 { return int64(v.Float(s)) }

// Millionths returns the value of a Number times a million, which is exact.
func (v Values) Millionths(s *Setting) int64 { return int64(math.Round(v.Float(s) * 1e6)) }

// Duration returns the value of a setting whose unit is "ms" or "s".
func (v Values) Duration(s *Setting) time.Duration {
	if s.Unit == "s" {
		return time.Duration(v.Millionths(s)) * time.Microsecond
	}
	return time.Duration(v.Millionths(s))
}
