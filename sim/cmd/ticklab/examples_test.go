package main

import (
	"encoding/json"
	"strings"
	"testing"

	"ticklab/sim/example"
)

func TestExamplesListsEveryLink(t *testing.T) {
	text, _, status := ticklab("examples")
	out, _, _ := ticklab("examples", "--json")
	var listed []map[string]string
	if err := json.Unmarshal([]byte(out), &listed); err != nil || status != 0 || len(listed) != len(example.All()) {
		t.Fatalf("status %d, %v:\n%s", status, err, out)
	}
	for i, e := range example.All() {
		if !strings.Contains(text, e.Title) || !strings.Contains(text, " "+e.Link+"\n") || listed[i]["link"] != e.Link || listed[i]["group"] != e.Group {
			t.Errorf("%s is not listed in full", e.Name)
		}
	}
}

func TestExamplesTakesNoArguments(t *testing.T) {
	if stdout, stderr, status := ticklab("examples", "gryphon"); status != 2 || stdout != "" || !strings.Contains(stderr, `"gryphon"`) {
		t.Errorf("status %d\nstdout: %s\nstderr: %s", status, stdout, stderr)
	}
}
