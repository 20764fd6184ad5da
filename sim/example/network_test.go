package example_test

import (
	"maps"
	"slices"
	"testing"

	"ticklab/sim/example"
)

func init() {
	maps.Copy(stories, map[string]story{
		"input-lag":           tells("a", over("a", "response", 225), under("b", "response", 17)),
		"rubber-banding":      tells("a", is("a", "snapback", 24), is("b", "snapback", 0)),
		"teleporting-players": tells("a", is("a", "starved", 1), is("b", "starved", 0), over("b", "behind", 240)),
		"hit-registration":    tells("a", over("a", "shots", 15), is("a", "hits", 0), over("b", "hits", 15)),
		"behind-cover":        tells("", over("a", "covered", 7), is("b", "covered", 0), over("b", "hits", 15)),
		"input-burst":         tells("a", over("a", "burst", 35), is("b", "burst", 6)),
		"server-lag":          tells("a", is("a", "pace", 0.5), is("a", "theirPace", 0.5), is("b", "pace", 1)),
		"lockstep":            tells("a", is("a", "pace", 3.0/7), is("b", "pace", 1), is("b", "rollback", 4), is("b", "desynced", 0)),
		"slow-peer":           tells("a", is("a", "theirPace", 2.0/3), is("b", "theirPace", 1)),
		"peer-desync":         tells("a", over("a", "desynced", 500), is("b", "desynced", 0)),
	})
	maps.Copy(promises, map[string][]string{
		"input-lag":           {"lag=20", `A ✓ answers in \d\d ms`, "lag=260", `A ✕ answers (29|3\d)\d ms late.*B ✓`},
		"rubber-banding":      {"lag=400", `A ✕ snaps back 4\d px`},
		"teleporting-players": {"b.buffer=50", `B ✕ they teleport`},
		"hit-registration":    {"lag=20&buffer=60", `A ✓`, "lag=60&buffer=60", `A ✕ \d of \d shots missed`},
		"behind-cover":        {"a.lag=400", `A ✓ hits behind cover.*B ✓ answers`, "a.lag=100", `A ✓ answers`, "compensate=off", `A ✕ \d of \d shots missed`},
		"input-burst":         {"spike=1000", `A ✕ a burst of 6[01] inputs`},
		"server-lag":          {"a.serverload=0", `A ✓`},
		"lockstep":            {"inputdelay=6", `A ✕ answers 1\d\d ms late, 100%`},
		"slow-peer":           {"load=0", `A ✓.*B ✓`},
		"peer-desync":         {"a.loop=fixed", `A ✓.*B ✓`},
	})
}

func TestPlayersWordsFindTheirExample(t *testing.T) {
	for query, name := range map[string]string{
		"rubber-banding": "rubber-banding", "rubberbanding": "rubber-banding", "shot behind cover": "behind-cover", "desync": "peer-desync",
		"input lag": "input-lag", "teleporting players": "teleporting-players", "hit reg": "hit-registration", "rollback": "lockstep",
	} {
		found := example.Search(query)
		if len(found) > 5 || !slices.ContainsFunc(found, func(x example.Example) bool { return x.Name == name }) {
			t.Errorf("%q finds %d examples, and should find few, with %s", query, len(found), name)
		}
	}
}
