package webgame_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"ticklab/sim/webgame"
)

func ExampleParsePress() {
	inputs, _ := webgame.ParsePress("ArrowRight@0.5:2")
	for _, in := range inputs {
		fmt.Println(in.At, in.Type, in.Code, in.KeyCode)
	}
	// Output:
	// 0.5 keydown ArrowRight 39
	// 2.5 keyup ArrowRight 39
}

func TestKeysHaveAllTheirNames(t *testing.T) {
	for text, want := range map[string]webgame.Input{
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
		if _, err := webgame.ParsePress(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	for _, text := range []string{"480@1", "480,320", "960,10@1", "10,-1@1", "10,10@x"} {
		if _, err := webgame.ParseClick(text); err == nil {
			t.Errorf("the click %s was taken", text)
		}
	}
}

func TestARecordingComesBackFromItsFile(t *testing.T) {
	click, err := webgame.ParseClick("480,320@2")
	if err != nil {
		t.Fatal(err)
	}
	saved := webgame.Recording{Format: 1, Seconds: 4.5, Seed: 7, Inputs: append(press(t, "Space@1"), click...)}
	if read, err := webgame.ReadRecording(append([]byte("\uFEFF"), saved.File()...)); err != nil || !reflect.DeepEqual(read, saved) {
		t.Errorf("got %+v, %v", read, err)
	}
	typed, err := webgame.ReadRecording([]byte(`{"ticklabInput": 1, "inputs": [{"at": 1, "type": "keydown", "code": "Space"}]}`))
	if err != nil || typed.Inputs[0] != saved.Inputs[0] {
		t.Errorf("a key with only its code: %+v, %v", typed, err)
	}
	for content, want := range map[string]string{
		"":                          "not input saved",
		string(saved.File()[:40]):   "not input saved",
		`{"link": "v=1"}`:           "not input saved",
		strings.Repeat(" ", 17<<20): "larger than 16 MB",
		`{"ticklabInput": 1, "inputs": [{"at": -1, "type": "keyup"}]}`:            "input 1 needs a time",
		`{"ticklabInput": 1, "inputs": [{"at": 1, "type": "wheel"}]}`:             "one of the types",
		`{"ticklabInput": 1, "inputs": [{"at": 1, "type": "keyup", "code": ""}]}`: "is not a key",
	} {
		if _, err := webgame.ReadRecording([]byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", content, err, want)
		}
	}
}
