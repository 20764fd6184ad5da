package link_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ticklab/sim/link"
	"ticklab/sim/setting"
)

func checkRoundTrip(t rapid.TB, e link.Experiment) {
	again, notices, err := link.Parse(e.String())
	notices = slices.DeleteFunc(notices, func(n string) bool { return strings.HasPrefix(n, "until: it is not later") })
	if len(notices) > 0 || err != nil || again.String() != e.String() || !slices.Equal(again.Lanes(), e.Lanes()) {
		t.Fatalf("%q came back as %q, notices %q, error %v", e, again, notices, err)
	}
	for _, lane := range append(e.Lanes(), link.All) {
		for _, s := range (link.Catalog{}).Settings() {
			if got, want := again.Get(lane, s.Name), e.Get(lane, s.Name); got != want {
				t.Fatalf("%q: %s came back as %q, not %q", e, link.Key(lane, s.Name), got, want)
			}
		}
	}
}

func anyValue(t *rapid.T, s *setting.Setting) string {
	switch {
	case rapid.IntRange(0, 3).Draw(t, "default") == 0:
		return s.Default
	case s.Kind == setting.Choice:
		return rapid.SampledFrom(s.Options).Draw(t, "option").Name
	case s.Kind == setting.Number || s.Kind == setting.Whole:
		return fmt.Sprint(rapid.Float64Range(s.Min, s.Max).Draw(t, "number"))
	default:
		return rapid.OneOf(rapid.Just("load,b.hz"), rapid.String()).Draw(t, "text")
	}
}

func TestTheCanonicalLinkGivesBackTheExperiment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := link.Default()
		for range rapid.IntRange(0, 40).Draw(t, "edits") {
			lane := rapid.SampledFrom(append(e.Lanes(), link.All)).Draw(t, "lane")
			switch rapid.IntRange(0, 9).Draw(t, "edit") {
			case 8:
				e = e.AddLane()
			case 9:
				e = e.RemoveLane(lane)
			default:
				s := rapid.SampledFrom((link.Catalog{}).Settings()).Draw(t, "setting")
				e, _ = e.Set(lane, s.Name, anyValue(t, s))
			}
		}
		checkRoundTrip(t, e)
	})
}

func TestEveryDefaultIsCanonical(t *testing.T) {
	for _, g := range (link.Catalog{}).Groups() {
		for _, s := range g.Settings {
			want := setting.Values{}.Text(s)
			if got, note, err := s.Read(want); got != want || note.String() != "" || err != nil || s.Help == "" || s.Label == "" {
				t.Errorf("%s: default %q reads as %q, note %q, error %v", s.Name, want, got, note, err)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"", "?load=50&a.loop=variable&b.loop=fixed&b.rate=100", "https://x/?loop=locked&amp;a.hz=59,94&b.hz=144).",
		"v=9&%=%&a.=&.=.&d.loop=&seed=1e99&controls=,a.hz,,&noise=-0", "hz=0x1p4&every=1ms&shots=1,000#x",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, notices, _ := link.Parse(text)
		if lanes := len(e.Lanes()); lanes < 1 || lanes > 4 || len(notices) > 13 {
			t.Fatalf("%d lanes and %d notices", lanes, len(notices))
		}
		checkRoundTrip(t, e)
	})
}
