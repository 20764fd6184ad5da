package link_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"ticklab/sim/link"
)

func ExampleParse() {
	e, notices, _ := link.Parse("https://example.org/?LOOP=locked&amp;a.hz=59,94&b.hz=9000&utm_source=chat.")
	fmt.Println(e)
	fmt.Println(notices)
	// Output:
	// v=1&a.hz=59.94&b.hz=1000&a.loop=locked&b.loop=locked
	// [b.hz: "9000" is outside 1–1000 Hz; using 1000 Hz]
}

func TestCanonicalForms(t *testing.T) {
	for given, want := range map[string]string{
		"":                                   "v=1",
		"https://example.org/lab/":           "v=1",
		"http://example.org/a=b/?load=50":    "v=1&load=50",
		"?load=50#top":                       "v=1&load=50",
		"load=50ms&hz=60&fbclid=x&UTM_x=y":   "v=1&load=50",
		"speed=300px/s":                      "v=1&speed=300",
		"load=5&amp;amp;seed=2&#38;Wall=3).": "v=1&seed=2&load=5&wall=3",
		"load=5&a.load=5&b.load=0":           "v=1&load=5&b.load=0",
		"caption=Why%3F+A%26B+(x).%2e&b.label=%3Cb%3E&repeat": "v=1&caption=Why%3F+A%26B+%28x%29.%2E&b.label=%3Cb%3E&repeat=1",
		"load=1&load=2":                          "v=1&load=2",
		"seed=7&noise=7&b.noise=1":               "v=1&seed=7&b.noise=1",
		"loop=variable":                          "v=1&a.loop=variable",
		"c.loop=Fixed":                           "v=1&c.loop=fixed",
		"b.loop=fixed&loop=semi&d.rate=30":       "v=1&b.loop=fixed&d.loop=semi&d.rate=30",
		"c.loop=locked&b.loop=fixed&a.hz=60":     "v=1",
		"controls=Load,b.rate,load&embed=1":      "v=1&embed=1&controls=load,b.rate",
		"http://127.0.0.1:8080/?b.draw=latest&&": "v=1",
	} {
		e, notices, err := link.Parse(given)
		if e.String() != want || notices != nil || err != nil {
			t.Errorf("%q gave %q, notices %q, error %v; want %q", given, e, notices, err, want)
		}
	}
}

func TestABadPartGetsANoticeAndTheRestApplies(t *testing.T) {
	for bad, want := range map[string]string{
		"hz=fast":       `hz: "fast" is not a number in the range 1–1000 Hz; using 60 Hz`,
		"b.load=":       `b.load: "" is not a number in the range 0–1000 ms; using 50 ms`,
		"vsync=%zz":     `vsync: "%zz" is not one of browser, on, off, adaptive; using browser`,
		"laod=1":        `"laod" is not a setting`,
		"e.hz=1":        `"e.hz" is not a setting`,
		"d.hz=30":       "d.hz: there is no lane d",
		"a.seed=3":      "a.seed: seed is the same for all lanes",
		"controls=what": `controls: there is no control for "what"`,
		"v=2":           "made by a newer ticklab",
		"v=one":         "is not a link format",
		"%1b[2J=1":      `"\x1b[2j"`,
	} {
		e, notices, err := link.Parse(bad + "&load=50")
		if e.String() != "v=1&load=50" || len(notices) != 1 || !strings.Contains(notices[0], want) || err != nil {
			t.Errorf("%q gave %q, notices %q, error %v", bad, e, notices, err)
		}
	}
}

func TestALongQueryIsRefused(t *testing.T) {
	longest := "load=5" + strings.Repeat("&", link.MaxQuery-6)
	if _, _, err := link.Parse(longest); err != nil {
		t.Errorf("exactly 8 KB: %v", err)
	}
	if e, _, err := link.Parse(longest + "&"); !errors.Is(err, link.ErrTooLong) || e.String() != "v=1" {
		t.Errorf("got %q, %v", e, err)
	}
}

func TestThePageWithNoSettingsUsesTheRealClock(t *testing.T) {
	for address, want := range map[string]string{
		"http://x/":              "v=1&clock=real&b.draw=interpolate",
		"http://x/?utm_source=a": "v=1&clock=real&b.draw=interpolate",
		"http://x/?v=1":          "v=1",
		"http://x/?load=5":       "v=1&load=5",
	} {
		if e, _, _ := (link.Catalog{}).ParseAddress(address); e.String() != want {
			t.Errorf("%s opens %s; want %s", address, e, want)
		}
	}
}

func TestLanesStayBetweenOneAndFour(t *testing.T) {
	four := link.Default().AddLane().AddLane()
	if got := four.String(); got != "v=1&a.loop=variable&b.loop=fixed&c.loop=locked&d.loop=semi" {
		t.Errorf("got %s", got)
	}
	one := four.RemoveLane("a").RemoveLane("b").RemoveLane("d").RemoveLane("c")
	if !slices.Equal(one.Lanes(), []string{"c"}) || len(four.Lanes()) != 4 {
		t.Errorf("lanes are %v, and %v in the original", one.Lanes(), four.Lanes())
	}
}
