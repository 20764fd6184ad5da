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
		var names []string
		for _, x := range example.Search(query) {
			names = append(names, x.Name)
		}
		if !slices.Contains(names, want) || len(names) > 10 {
			t.Errorf("%q finds %v, want %s among a few", query, names, want)
		}
	}
	if none, all := example.Search("xylophone"), example.Search(" ? "); len(none) > 0 || len(all) != len(example.All()) {
		t.Errorf("nonsense finds %d, and no words %d", len(none), len(all))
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
