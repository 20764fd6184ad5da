package link_test

import (
	"testing"

	"ticklab/sim/link"
)

func TestColoursAreReadAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		given, want string
		notices     int
	}{
		{"ink:222,A:E11", "a:ee1111,ink:222222", 0},
		{"a:%23102030,+ground:transparent", "a:102030,ground:clear", 0},
		{"a:111,a:222", "a:222222", 0},
		{"a:red,b:0f0", "b:00ff00", 1},
		{"a:#e11", "", 1},
		{"e:111,ink:clear,a:1234,b:1x1", "", 1},
	} {
		e, notices, _ := link.Parse("?colors=" + c.given)
		again, _, _ := link.Parse(e.String())
		if got := again.Get(link.All, "colors"); got != c.want || len(notices) != c.notices {
			t.Errorf("%s: %q with notices %q, want %q", c.given, got, notices, c.want)
		}
		if e.Standalone().String() != "v=1" {
			t.Errorf("the full page keeps a figure's colours: %s", e.Standalone())
		}
	}
}
