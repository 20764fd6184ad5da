package yourgame

import (
	"strings"
	"testing"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/check/game"
	"ticklab/sim/check/game/lines"
)

const server = "http://localhost:1/"

func (f *fake) command() string { return f.room.request(f.room.toSave()).Command(f.room.path()) }

func (f *fake) tap() {
	f.hear("input", 0, `{"type": "keydown", "code": "Space", "key": " "}`)
	f.pass(100 * time.Millisecond)
	f.hear("input", 0, `{"type": "keyup", "code": "Space", "key": " "}`)
	f.pass(100 * time.Millisecond)
}

func (f *fake) stray() {
	f.hear("input", 0, `{"type": "pointermove", "x": 5, "y": 7}`)
	f.pass(100 * time.Millisecond)
}

func TestAVerdictSaysWhichPlayItIsOf(t *testing.T) {
	visit(t, "", server, func(f *fake) {
		f.room.watch("x")
		f.pass(time.Second)
		f.Sees("It depends on the frame rate", "10 s that the check played by itself", "!Check my play")
		f.tap()
		f.Sees("You have played on since this check", "Check my play")
		f.Press("Pause")
		f.pass(time.Second)
		f.Sees("s of your play", "The input was Space", "!Check my play")

		f.held = true
		f.Press("Replay")
		f.pass(time.Second)
		f.Sees("Checking the game", "Findings of an earlier check", "!It depends on the frame rate")
		f.Press("Cancel")
		f.Sees("Not checked", "Findings of an earlier check")
		f.held = false
		f.Press("Check the game")
		f.pass(time.Second)
		f.Sees("It depends on the frame rate", "!earlier check")
		f.room.set("a", "load", "50")
		f.Sees("Findings of an earlier check", "!It depends on the frame rate")
	})
}

func TestACheckEndsWithWhateverOutdatesIt(t *testing.T) {
	for _, button := range []string{"Cancel", "Another game", "Back to the lanes", "Restart"} {
		visit(t, "", server, func(f *fake) {
			f.held = true
			f.pass(time.Second)
			before := f.running.Load()
			f.Press(button)
			if after := f.running.Load(); before == 0 || after != 0 {
				t.Errorf("%s: %d unseen copies ran before, and %d after", button, before, after)
			}
		})
	}
}

func TestOnlyAGameThatCanBeEditedIsCheckedAgainOnRestart(t *testing.T) {
	for fragment, want := range map[string]int{"game=sample": 1, "game=https://games.example/": 2} {
		visit(t, fragment, "", func(f *fake) {
			f.Press("Run it")
			f.pass(time.Second)
			f.Press("Restart")
			f.pass(time.Second)
			if f.checks != want {
				t.Errorf("%s was checked %d times", fragment, f.checks)
			}
		})
	}
}

func TestMovesOfThePointerAreSavedButWipeNothing(t *testing.T) {
	visit(t, "", server, func(f *fake) {
		saved := func() []game.Input {
			f.Press("Save input")
			f.pass(time.Second)
			recording, err := game.ReadRecording(f.saved[game.InputFile])
			if err != nil {
				t.Fatal(err)
			}
			return recording.Inputs
		}
		f.pass(time.Second)
		f.Press("Check in CI")
		f.Sees("!Save input")
		f.stray()
		f.room.watch("x")
		f.pass(2 * time.Second)
		f.Sees("played by itself", "Check my play")
		if inputs := saved(); len(inputs) != 1 || inputs[0].X != 5 || !strings.Contains(f.command(), "--input") {
			t.Errorf("it saved %v for %s", inputs, f.command())
		}
		f.Sees("The input was pointer")

		f.tap()
		f.Press("Restart")
		f.pass(time.Second)
		f.stray()
		if inputs := saved(); len(inputs) != 3 {
			t.Errorf("after a restart it saved %v", inputs)
		}
	})
}

func TestTheTimeToCompareFrom(t *testing.T) {
	visit(t, "", server, func(f *fake) {
		f.pass(time.Second)
		f.Press("Options")
		f.Enter("#game-from", "soon")
		f.Sees("must be 0 seconds or more")
		f.Enter("#game-from", "2.5 s")
		if f.fragment != "game=served&from=2.5" || !strings.Contains(f.command(), "--from 2.5") {
			t.Errorf("the link is %s, and the command %s", f.fragment, f.command())
		}
		f.Enter("#game-from", "30")
		f.pass(time.Second)
		f.Sees("The play ends before the time to compare from", "Not checked")
	})
}

func TestAFindingShowsItsLineAndItsFixCanBeTried(t *testing.T) {
	visit(t, "", server, func(f *fake) {
		f.pass(time.Second)
		f.Sees("!Try the fix")
		outcome := &f.room.check.outcome
		outcome.Verdict, outcome.Fix.Edits = check.Differs, map[string]lines.Edit{"here": {Action: lines.Scale}}
		outcome.Recording.Inputs, _ = game.ParsePress("Enter@0.2")
		outcome.Findings = []check.Finding{{
			Kind: check.PerFrame, File: "a.js", Line: 8, Column: 3, Before: "if (on) {", Code: "  x += 3;", After: "}",
			Fix: "  x += 180 * dt;", Proof: "With that change, the three lanes agree.",
		}}
		f.Sees("a.js:8:3 7 if (on) { 8 x += 3; Try x += 180 * dt; 9 }", "!Cure", "!See an example")
		for _, button := range []string{"Try the fix", "Undo the fix"} {
			f.Press(button)
			f.pass(time.Second)
			for slot, c := range f.copies {
				if strings.Contains(c.setup, `"here"`) != (button == "Try the fix") || len(c.inputs) != 2 {
					t.Errorf("after %s, slot %d has %s and %v", button, slot, c.setup, c.inputs)
				}
			}
		}
		f.Sees("It depends on the frame rate", "!Check my play")
		if f.checks != 1 {
			t.Errorf("it was checked %d times", f.checks)
		}
	})
}

func TestOptionsComeOnlyFromTheReader(t *testing.T) {
	visit(t, "game=served&network=on&setup=steal()", server, func(f *fake) {
		f.pass(time.Second)
		if setup := f.copies[0].setup; strings.Contains(setup, "network") || strings.Contains(setup, "steal") {
			t.Errorf("a link gave %s", setup)
		}
		f.Press("Options")
		f.Press("#game-network")
		f.Enter("#game-setup", "level = 3")
		f.Enter("#game-type", "Ada")
		f.Sees("want TEXT@SECONDS")
		f.Enter("#game-type", "ab@0.2\n")
		f.pass(time.Second)
		if c := f.copies[2]; !strings.Contains(c.setup, `"network":true,"script":"level = 3"`) || len(c.inputs) != 4 || f.fragment != "game=served" {
			t.Errorf("a lane has %s and %v, and the link is %s", c.setup, c.inputs, f.fragment)
		}
		f.Sees("10 s of your play", "KeyA and KeyB")

		f.Press("Another game")
		f.Press("Try the sample game")
		f.pass(time.Second)
		if c := f.copies[0]; strings.Contains(c.setup, "network") || strings.Contains(c.setup, "level") || len(c.inputs) > 0 {
			t.Errorf("another game has %s and %v", c.setup, c.inputs)
		}

		f.options = `{"network": true, "setup": "go()", "type": ["a@1"], "from": 2}`
		f.Press("Another game")
		f.Press("Play the game that is being served")
		if got := f.command(); got != "ticklab check --input ticklab-input.json --network --setup ticklab-setup.js --from 2 path/to/game" {
			t.Errorf("the flags of serve give %s", got)
		}
	})
}
