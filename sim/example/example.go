// Package example is the table of examples. The gallery and "ticklab examples"
// list it, and a test checks that each entry shows what it says.
//
// An example is an ordinary link: nothing in the simulation knows of it.
package example

import (
	"slices"
	"time"
)

// Example is one experiment that is worth watching.
type Example struct {
	Name  string `json:"name"`  // a slug that never changes
	Group string `json:"group"` // one of [Groups]
	Title string `json:"title"` // names the symptom
	Text  string `json:"text"`  // what to watch, and what to change
	Link  string `json:"link"`  // a canonical query, on the model clock
	// At is a wall time at which the picture tells the story, for a thumbnail.
	At time.Duration `json:"-"`
}

const (
	basicsGroup = "The basics"
	gamesGroup  = "Real games"
	faultsGroup = "Common faults"
)

// Groups returns the titles of the groups, in order.
func Groups() []string { return []string{basicsGroup, gamesGroup, faultsGroup} }

// All returns every example, in the order of [Groups].
func All() []Example {
	return slices.Concat(grouped(basicsGroup, basics), grouped(gamesGroup, games), grouped(faultsGroup, faults), grouped(faultsGroup, physics))
}

func grouped(group string, examples []Example) []Example {
	examples = slices.Clone(examples)
	for i := range examples {
		examples[i].Group = group
	}
	return examples
}
