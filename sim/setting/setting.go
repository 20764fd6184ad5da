// Package setting describes the knobs of an experiment.
//
// Each setting is declared once, as a [Setting], in the package that reads it.
// Parsing, the canonical link, the page's controls, the command's help and the
// reference page all come from those declarations, which a catalog of package link
// gathers into one table.
package setting

import (
	"strings"

	"ticklab/sim/number"
)

// Kind is the type of a setting's value.
type Kind int

// The kinds of value.
const (
	Number Kind = iota // a decimal, kept to six places: a nanosecond, when the unit is ms
	Whole              // an integer
	Choice             // one of Options
	Text               // anything, kept exactly, up to Max characters
	Names              // a list split by commas: of Options if there are any, or else of setting names
	Code               // a program of up to Max characters; a longer one is refused, and not cut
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
	// OwnOptions lets a scene's Choice share its name with another scene's, and offer other
	// options. When the scene changes, a value that the new one does not offer is dropped.
	OwnOptions bool
	// ByLabel lets a Choice take an option's label for its name. An author of code knows only the label.
	ByLabel bool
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
	names := make([]string, len(s.Options))
	for i, o := range s.Options {
		names[i] = o.Name
	}
	switch s.Kind {
	case Choice:
		return strings.Join(names, ", ")
	case Names:
		if s.Options != nil {
			return "any of " + strings.Join(names, ", ")
		}
		return "setting names, split by commas"
	case Text, Code:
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
func Format(x float64) string { return number.Short(x, 6) }

// Find returns the setting with a name, or nil.
func Find(settings []*Setting, name string) *Setting {
	for _, s := range settings {
		if s.Name == name {
			return s
		}
	}
	return nil
}
