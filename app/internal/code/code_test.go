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

func TestEachLanguageHasLiveValues(t *testing.T) {
	pagetest.Visit(t, "loop=fixed&load=50&view=code", func(r *pagetest.Reader) {
		r.Wait(time.Second)
		for language, mark := range map[string]string{"C#": "abstract class Loop", "C++": "struct Loop", "GDScript": "extends Node"} {
			r.Press(language)
			r.Sees(mark, "3 steps")
		}
	}, Add)
}

func TestTheBlendUnderNearestRoundingIsNeverNegative(t *testing.T) {
	// The first frame owes just half a step, and takes a whole one.
	pagetest.Visit(t, "loop=fixed&rate=50&hz=100&round=nearest&draw=interpolate&view=code&at=0.01&autoplay=0", func(r *pagetest.Reader) {
		r.Wait(time.Second)
		r.Sees("draw(0.5 + owed / dt)", "owed = -10.00 ms", "blend = 0.00")
	}, Add)
}
