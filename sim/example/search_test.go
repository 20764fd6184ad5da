package example_test

import (
	"slices"
	"strings"
	"testing"

	"ticklab/sim/example"
)

func TestSearchFindsSymptomsNamesAndNumbers(t *testing.T) {
	for query, want := range map[string]string{
		"jitter": "judder", "stuttering": "hiccup", "too fast": "fast-display", "My game runs TOO FAST!": "fast-display",
		"spiral": "freeze", "59.94": "hiccup", "59,94Hz": "hiccup", "Unity": "lost-presses", "quake 3": "quake3-jump", "tunn": "swept",
	} {
		if found := names(query); !slices.Contains(found, want) || len(found) > 10 {
			t.Errorf("%q finds %v, want %s among a few", query, found, want)
		}
	}
	if none, all := example.Search("xylophone"), example.Search(" ? "); len(none) > 0 || len(all) != len(example.All()) {
		t.Errorf("nonsense finds %d, and no words %d", len(none), len(all))
	}
}

func names(query string) (found []string) {
	for _, x := range example.Search(query) {
		found = append(found, x.Name)
	}
	return found
}

func TestASentenceFindsWhatItsSymptomFinds(t *testing.T) {
	for sentence, symptom := range map[string]string{
		"my game stutters": "stutter", "Why is my game so choppy?": "stutter", "it keeps freezing": "freeze",
		"How do I use delta time?": "deltaTime", "my game": "", "stutter, stutter": "stutter",
		"it is janky": "stutter", "my game isn’t smooth": "stutter", "it doesn't run smoothly": "stutter",
		"framerate independence": "frame rate dependent", "Fix Your Timestep": "fixed time step",
	} {
		if got, want := names(sentence), names(symptom); len(want) < 2 || !slices.Equal(got, want) {
			t.Errorf("%q finds %v, but %q finds %v", sentence, got, symptom, want)
		}
	}
}

func TestTheBestExampleComesFirst(t *testing.T) {
	for sentence, want := range map[string]string{
		"my bullets go through walls": "tunnelling", "game is slow on my iPhone": "low-power", "jump height depends on fps": "ledge",
		"key presses get ignored sometimes": "lost-presses", "boxes fall through the floor": "stack-sinks", "desync": "peer-desync",
		"input lag": "input-lag", "other players teleport around": "teleporting-players", "my physics explodes": "spring-explodes",
		"everything is too fast on my new monitor": "fast-display", "inputs not registering": "lost-presses", "frame drops": "slow-motion",
		"the ball goes through the paddle": "tunnelling", "screen tearing": "adaptive-sync", "sprite shakes when moving": "judder",
	} {
		if got := names(sentence); len(got) == 0 || got[0] != want {
			t.Errorf("%q finds %v, want %s first", sentence, got, want)
		}
	}
}

func TestEveryTitleFindsItsExampleFirst(t *testing.T) {
	for _, x := range example.All() {
		if got := names(x.Title); len(got) == 0 || got[0] != x.Name {
			t.Errorf("%q finds %v", x.Title, got)
		}
	}
}

func TestEveryFaultHasItsCodeAndComesBeforeTheGames(t *testing.T) {
	const widest = 34 // letters in a card's column
	games := false
	for _, x := range example.All() {
		if x.Group == "Real games" {
			games = true
			continue
		}
		if games || x.Wrong == "" || x.Right == "" {
			t.Errorf("%s: after the games %v, code %q and %q", x.Name, games, x.Wrong, x.Right)
		}
		for line := range strings.SplitSeq(x.Wrong+"\n"+x.Right, "\n") {
			if len(line) > widest {
				t.Errorf("%s: %q is too long", x.Name, line)
			}
		}
	}
}
