package code

import (
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/pagetest"
)

func TestTheListingFollowsTheLaneAndItsSettings(t *testing.T) {
	pagetest.Visit(t, "load=50", func(r *pagetest.Reader) {
		r.Wait(time.Second)
		r.Press("Look closer")
		r.Sees("update(elapsed);", "elapsed = 50.00 ms", "!while")
		r.Page.Inspect("code", "b")
		r.Sees("const dt = 1 / 60;", "while (owed >= dt)", "3 steps", "!maxSteps")
		r.Page.Set("b", "maxsteps", "2")
		r.Sees("const maxSteps = 2;")
	}, Add)
}

func TestCopyingGivesTheCodeWithoutItsValues(t *testing.T) {
	pagetest.Visit(t, "loop=fixed", func(r *pagetest.Reader) {
		r.Wait(time.Second)
		r.Press("Look closer")
		r.Press("Go")
		r.Press("Copy code")
		if !strings.Contains(r.Copied, "func newLoop(") || strings.Contains(r.Copied, " ms") {
			t.Errorf("copied %s", r.Copied)
		}
		r.DenyCopy = true
		r.Press("Copy code")
		if field := r.First("#code-text"); field.Value() != strings.TrimSpace(r.Copied) {
			t.Errorf("the field to copy from holds %q", field.Value())
		}
	}, Add)
}

func TestALoopWithNoListingSaysSo(t *testing.T) {
	pagetest.Visit(t, "loop=godot", func(r *pagetest.Reader) {
		r.Press("Look closer")
		r.Sees("There is no listing for the Godot loop", "!Copy code")
	}, Add)
}
