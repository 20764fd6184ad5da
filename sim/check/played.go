package check

import (
	"cmp"
	"slices"
	"strings"

	"ticklab/sim/number"
	"ticklab/sim/script"
)

// Played says what a verdict covers.
type Played struct {
	Seconds  float64  `json:"seconds"`  // of wall time on each machine
	Machines []string `json:"machines"` // in the order of the lanes, such as "30 Hz"
	Input    Source   `json:"input"`
	Pressed  []string `json:"pressed"` // the keys, by their codes, and "click" and "pointer"
	// Changed lists what would have been different without the input: watches, and [ThePicture].
	Changed  []string `json:"changed"`
	Troubles []string `json:"troubles"` // [Stall] and [HiddenTab], if they were tried
	// File is where the command has saved what self-play pressed.
	File string `json:"file,omitempty"`
	// Events is the input that a loop or a scene got.
	Events []script.Event `json:"-"`
}

// Source says where the input of a play came from.
type Source string

// The sources of input.
const (
	NoInput    Source = "none"
	GivenInput Source = "given"
	SelfPlay   Source = "self-play" // the check pressed keys by itself
)

// Names in [Played].
const (
	ThePicture = "the picture"
	Stall      = "stall"
	HiddenTab  = "hidden tab"
)

// String says what was played, as a sentence or two.
func (p Played) String() string {
	text := number.Short(p.Seconds, 1) + " s on " + list(p.Machines)
	if len(p.Troubles) > 0 {
		text += ", then a " + strings.Join(p.Troubles, " and a ")
	}
	if len(p.Pressed) == 0 {
		return text + ", with no input."
	}
	who := "The input was "
	if p.Input == SelfPlay {
		who = "The check pressed "
	}
	return text + ". " + who + list(p.Pressed) + ", which changed " + cmp.Or(list(p.Changed), "nothing") + "."
}

// list joins words as in "a, b and c".
func list(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	separator := ", "
	if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, ",") }) {
		separator = "; "
	}
	return strings.Join(words[:last], separator) + " and " + words[last]
}
