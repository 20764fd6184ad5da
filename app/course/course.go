// Package course holds the exercises and the editable examples of Your code. Each is a link,
// and the files in code/ that it runs.
package course

import (
	"strings"

	"ticklab/sim/example"
	"ticklab/sim/link"
)

// build returns the experiment of a query, with code for some of its keys.
func build(c link.Catalog, query string, code link.Query) link.Experiment {
	q, _ := link.ParseQuery(query) // ours, and short
	e, _ := c.Build(append(q, code...))
	return e
}

func sceneCode(code string) link.Pair { return link.Pair{Name: link.SceneCode.Name, Value: code} }

func loopCode(lane, code string) link.Pair {
	return link.Pair{Lane: lane, Name: link.LoopCode.Name, Value: code}
}

// Ours reports whether some code is that of an exercise, an example or a blank, and so may run unasked.
func Ours(code string) bool {
	for _, x := range append(Blanks(), Examples()...) {
		for _, p := range x.code {
			if p.Value == code {
				return true
			}
		}
	}
	for _, x := range Exercises() {
		if x.starter.Value == code {
			return true
		}
	}
	return example.IsCode(code) || strings.TrimSpace(code) == ""
}
