package link

import (
	"strings"
	"testing"

	"ticklab/sim/setting"
)

func TestAControlCanHaveItsOwnRange(t *testing.T) {
	e, notices, _ := Parse("controls=hz:10..60,B.Rate:59.5..60.5hz,load")
	again, _, _ := Parse(e.String())
	want := []setting.Slider{{Min: 10, Max: 60, Step: 1}, {Min: 59.5, Max: 60.5, Step: 0.01}, {Max: 100, Step: 1}}
	for i, c := range again.Controls() {
		if got := c.Narrow(e.Setting(c.Lane, c.Name)).Slider; got != want[i] {
			t.Errorf("%s has the slider %v, want %v", c, got, want[i])
		}
	}
	if notices != nil || len(again.Controls()) != 3 {
		t.Errorf("%s, with %q", again, notices)
	}
}

func TestABadRangeLeavesTheControlItsUsualOne(t *testing.T) {
	for _, text := range []string{"hz:60..10", "hz:10", "hz:0..60", "hz:a..b", "hz:10..5000", "vsync:1..2"} {
		e, notices, _ := Parse("controls=" + text)
		if name, _, _ := strings.Cut(text, ":"); e.Get(All, "controls") != name || len(notices) != 1 {
			t.Errorf("%s gave %s, with %q", text, e, notices)
		}
	}
}

func TestAnEditCarriesOverToAnotherExperiment(t *testing.T) {
	parse := func(query string) Experiment {
		e, _, _ := Parse(query)
		return e
	}
	from := parse("a.loop=fixed&b.loop=fixed&speed=2000&size=9")
	to := parse("a.loop=semi&c.loop=locked&speed=2000&wall=30")
	got := parse("a.loop=fixed&b.loop=timer&speed=500&size=2&a.rate=20").Edited(from, to)
	if want := "v=1&a.loop=semi&c.loop=locked&a.rate=20&speed=500&wall=30"; got.String() != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
