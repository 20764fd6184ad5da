package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ticklab/sim/check/game"
)

func ExampleParsePress() {
	inputs, _ := game.ParsePress("ArrowRight@0.5:2")
	for _, in := range inputs {
		fmt.Println(in.At, in.Type, in.Code, in.KeyCode)
	}
	// Output:
	// 0.5 keydown ArrowRight 39
	// 2.5 keyup ArrowRight 39
}

func TestKeysHaveAllTheirNames(t *testing.T) {
	for text, want := range map[string]game.Input{
		"Space@1":      {Code: "Space", Key: " ", KeyCode: 32},
		"w@1s":         {Code: "KeyW", Key: "w", KeyCode: 87},
		"left@1":       {Code: "ArrowLeft", Key: "ArrowLeft", KeyCode: 37},
		"7@1":          {Code: "Digit7", Key: "7", KeyCode: 55},
		"ShiftRight@1": {Code: "ShiftRight", Key: "Shift", KeyCode: 16},
		"Slash@1":      {Code: "Slash", Key: "/", KeyCode: 191},
	} {
		want.At, want.Type = 1, "keydown"
		if got := press(t, text); got[0] != want || got[1].At != 1.1 {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Space": "want KEY@SECONDS", "Spacebar@1": "is not a key", "@1": "is not a key", "Space@": "is not a time", "Space@-1": "is not a time",
		"Space@500ms": "is not a time", "Space@NaN": "is not a time", "Space@1:": "to hold it for", "Space@1:-2": "to hold it for",
	} {
		if _, err := game.ParsePress(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	for _, text := range []string{"480@1", "480,320", "960,10@1", "10,-1@1", "10,10@x"} {
		if _, err := game.ParseClick(text); err == nil {
			t.Errorf("the click %s was taken", text)
		}
	}
}

func TestARecordingComesBackFromItsFile(t *testing.T) {
	click, err := game.ParseClick("480,320@2")
	if err != nil {
		t.Fatal(err)
	}
	saved := game.Recording{Format: 1, Seconds: 4.5, Seed: 7, Inputs: append(press(t, "Space@1"), click...)}
	if read, err := game.ReadRecording(append([]byte("\uFEFF"), saved.File()...)); err != nil || !reflect.DeepEqual(read, saved) {
		t.Errorf("got %+v, %v", read, err)
	}
	typed, err := game.ReadRecording([]byte(`{"ticklabInput": 1, "inputs": [{"at": 1, "type": "keydown", "code": "Space"}]}`))
	if err != nil || typed.Inputs[0] != saved.Inputs[0] {
		t.Errorf("a key with only its code: %+v, %v", typed, err)
	}
	for content, want := range map[string]string{
		"":                          "not input saved",
		string(saved.File()[:40]):   "not input saved",
		`{"link": "v=1"}`:           "not input saved",
		strings.Repeat(" ", 17<<20): "larger than 16 MB",
		`{"ticklabInput": 1, "inputs": [{"at": -1, "type": "keyup"}]}`:            "input 1 needs a time",
		`{"ticklabInput": 1, "inputs": [{"at": 1, "type": "gamepad"}]}`:           "one of the types",
		`{"ticklabInput": 1, "inputs": [{"at": 1, "type": "keyup", "code": ""}]}`: "is not a key",
	} {
		if _, err := game.ReadRecording([]byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", content, err, want)
		}
	}
}

func TestTypingPressesTheKeysOfItsLetters(t *testing.T) {
	inputs, err := game.ParseType("a@É@2")
	var got []string
	for _, in := range inputs {
		got = append(got, fmt.Sprintf("%.2f %s %s %s", in.At, in.Type, in.Code, in.Key))
	}
	want := []string{
		"2.00 keydown KeyA a", "2.05 keyup KeyA a",
		"2.10 keydown ShiftLeft Shift", "2.10 keydown Digit2 @", "2.15 keyup Digit2 @", "2.15 keyup ShiftLeft Shift",
		"2.20 keydown  É", "2.25 keyup  É",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"Ada", "@1", "ada@example.org", "Ada@-1"} {
		if _, err := game.ParseType(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
