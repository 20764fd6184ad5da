// Package example is the table of examples. The gallery and "ticklab examples"
// list it, and a test checks that each entry shows what it says.
//
// An example is an ordinary link: nothing in the simulation knows of it.
package example

import (
	"slices"
	"strings"
	"time"
)

// Example is one experiment that is worth watching.
type Example struct {
	Name  string `json:"name"`  // a slug that never changes
	Group string `json:"group"` // one of [Groups]
	Title string `json:"title"` // names the symptom
	Text  string `json:"text"`  // what to watch, and what to change
	Link  string `json:"link"`  // a canonical query, on the model clock; any code follows, after "#"
	// At is a wall time at which the picture tells the story, for a thumbnail.
	At time.Duration `json:"-"`
	// Zoom, unless it is 0, makes the thumbnail a part of a picture so many times as wide.
	// Pan says which: 0 is its left end, and 1 its right.
	Zoom, Pan float64 `json:"-"`

	// Wrong is the few lines of JavaScript that cause a fault, and Right those that cure it.
	Wrong string `json:"wrong,omitempty"`
	Right string `json:"right,omitempty"`
	// Keywords are other words by which people would look for it.
	Keywords string `json:"keywords,omitempty"`
	// Tries names the settings that Text invites the reader to change, with spaces between.
	// "b.rate" is for a setting that is to change in one lane, which has no value of its own yet.
	Tries string `json:"-"`
}

// Suggestion returns the last sentence of Text, which says what to try.
func (x Example) Suggestion() string {
	return strings.TrimPrefix(x.Text[strings.LastIndex(x.Text, ". ")+1:], " ")
}

const (
	basicsGroup  = "The basics"
	gamesGroup   = "Real games"
	faultsGroup  = "Common faults"
	networkGroup = "Two players"
)

// Groups returns the titles of the groups, in order.
func Groups() []string { return []string{basicsGroup, faultsGroup, networkGroup, gamesGroup} }

// All returns every example, in the order of [Groups].
func All() []Example {
	return slices.Concat(grouped(basicsGroup, basics), grouped(faultsGroup, slices.Concat(faults, engines, physics, figures())),
		grouped(networkGroup, network), grouped(gamesGroup, games))
}

func grouped(group string, examples []Example) []Example {
	examples = slices.Clone(examples)
	for i := range examples {
		examples[i].Group = group
	}
	return examples
}

// Lines of code that several examples share.
const (
	oneStep    = "// one step, however long\nupdate(dt)"
	fixedSteps = "owed += Math.min(dt, 0.25)\nwhile (owed >= STEP) {\n  update(STEP); owed -= STEP\n}"
	blended    = "x = lerp(lastX, nowX, owed/STEP)\ndraw(x)"
)
