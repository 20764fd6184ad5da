package example_test

import (
	"regexp"
	"testing"
	"time"
)

// In these examples the lanes' usual scores are alike, so each headline must name the difference.
func TestLanesThatDifferHaveHeadlinesThatSayHow(t *testing.T) {
	for _, c := range []struct{ name, change, want string }{
		{"desync", "c.load=0", `A ✕ monster 11 got past, not in B.*B ✕ monster 1 got past, not in A.*C ✓ none got past`},
		{"diablo-fast", "a.hz=85", `A ✓ 60 repeats a second.*B ✓ every frame is new`},
		{"diablo-multi", "firewalls=36", `A ✕ slow motion.*B ✓ level with the server`},
		{"quake-lag", "lag=300", `A ✕ answers 3\d\d ms late.*B ✓ answers at once`},
		{"quake-correction", "a.lag=300", `A ✕ snapped back.*B ✓ has not snapped back`},
		{"ragnarok-timers", "c.timer=1", `B ✓ 50 hits, 16–31 ms apart.*C ✓ 50 hits a second`},
	} {
		r, _ := follow(t, named(c.name), c.change)
		if got := reading(r, 9*time.Second); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: %s\nwant %s", c.name, got, c.want)
		}
	}
}
