// Package setting describes the knobs of an experiment.
//
// Each setting is declared once, as a [Setting], beside the code that reads it.
// Parsing, the canonical link, the page's controls, the command's help and the
// reference page all come from those declarations, which package link gathers
// into one table.
package setting

import (
	"maps"
	"math"
	"strconv"
	"strings"
	"time"
)

// Kind is the type of a setting's value.
type Kind int

// The kinds of value.
const (
	Number Kind = iota // a decimal, kept to six places: a nanosecond, when the unit is ms
	Whole              // an integer
	Choice             // one of Options
	Text               // anything, kept exactly, up to Max characters
	Names              // a list of setting names, split by commas
)

// Option is one keyword of a Choice.
type Option struct {
	Name  string // as written in a link
	Label string // as shown in a menu
}

// Slider is the part of a range that is worth dragging through. The rest of the
// range can be typed.
type Slider struct{ Min, Max, Step float64 }

// Setting declares one knob. Treat it as read-only.
type Setting struct {
	Name  string // as written in a link, in lower case
	Label string // as shown beside its control
	Help  string // one line
	Unit  string

	Kind     Kind
	Min, Max float64
	Least    float64 // where 0 means "off", the smallest other value
	Options  []Option
	Slider   Slider

	Default string   // in canonical form
	Follows *Setting // if set, the default is that setting's value

	Shared bool // one value for the whole experiment: a lane cannot override it
	Live   bool // a change applies without restarting the run
	Rare   bool // the page keeps it behind "More"
}

// WithDefault returns a copy for a loop or a scene that has a default of its own.
// The copy may be given another label, help or slider too, but not another range.
func (s *Setting) WithDefault(value string) *Setting {
	c := *s
	c.Default = value
	return &c
}

// Range describes the values that s accepts, such as "0–1000 ms".
func (s *Setting) Range() string {
	switch s.Kind {
	case Choice:
		names := make([]string, len(s.Options))
		for i, o := range s.Options {
			names[i] = o.Name
		}
		return strings.Join(names, ", ")
	case Names:
		return "setting names, split by commas"
	case Text:
		return "text, up to " + Format(s.Max) + " characters"
	default:
		if s.Least > 0 {
			return "0, or " + s.withUnit(Format(s.Least)+"–"+Format(s.Max))
		}
		return s.withUnit(Format(s.Min) + "–" + Format(s.Max))
	}
}

// Describe puts a value into words, such as "display rate: 144 Hz".
func (s *Setting) Describe(value string) string {
	for _, o := range s.Options {
		if o.Name == value {
			value = lower(o.Label)
		}
	}
	return lower(s.Label) + ": " + s.withUnit(value)
}

// lower takes the capital off a label, unless it starts with one like "CPU".
func lower(label string) string {
	if len(label) < 2 || label[0] < 'A' || label[0] > 'Z' || label[1] >= 'A' && label[1] <= 'Z' {
		return label
	}
	return strings.ToLower(label[:1]) + label[1:]
}

// IsSwitch reports whether s is a Choice of just off and on, or 0 and 1.
func (s *Setting) IsSwitch() bool {
	return len(s.Options) == 2 && (s.Options[0].Name == "off" && s.Options[1].Name == "on" || s.Options[0].Name == "0" && s.Options[1].Name == "1")
}

func (s *Setting) withUnit(value string) string {
	if s.Unit == "°" {
		return value + s.Unit
	}
	return strings.TrimSpace(value + " " + s.Unit)
}

// Format writes a number in canonical form.
func Format(x float64) string {
	// Adding zero turns -0 into 0.
	return strconv.FormatFloat(math.Round(x*1e6)/1e6+0, 'f', -1, 64)
}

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
func (v Values) Float(s *Setting) float64 {
	x, _ := strconv.ParseFloat(v.Text(s), 64)
	return x
}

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
