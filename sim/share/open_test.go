package share_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/scene"
	"ticklab/sim/share"
)

func simulate(t *testing.T, address string, n sim.Length) (sim.Report, error) {
	t.Helper()
	contents, err := share.Read(link.Catalog{}, address)
	if err != nil {
		t.Fatal(err)
	}
	return contents.Simulate(n)
}

func TestSimulatingAnExactRunReplaysIt(t *testing.T) {
	r := sim.NewFed(link.Default())
	for n := range time.Duration(300) {
		if r.Feed(n * n * time.Millisecond / 4); n == 99 {
			r.Input(scene.Input{Action: scene.Tap})
		}
		r.Advance(sim.MaxWall, sim.Budget)
	}
	rec, _ := r.Record()
	address := share.Pack(rec)
	if got, err := simulate(t, address, sim.Length{}); err != nil || !reflect.DeepEqual(got, r.Report()) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := simulate(t, address, sim.Seconds(10)); err != nil || got.Lanes[0].Frames != 201 {
		t.Errorf("10 s gave %+v, %v", got, err)
	}
	if got, err := simulate(t, address[:len(address)-9], sim.Length{}); err != nil || len(got.Warnings) != 1 || got.Lanes[0].Frames != 600 {
		t.Errorf("cut short, it gave %+v, %v", got, err)
	}
}

func TestAnExactRunSurvivesHTML(t *testing.T) {
	for _, ampersand := range []string{"&amp;", "&#38;", "&#038;"} {
		if got := replay(t, strings.ReplaceAll(stored, "&", ampersand)); !reflect.DeepEqual(got, replay(t, stored)) {
			t.Errorf("with %s: %+v", ampersand, got)
		}
	}
}

func TestAnyAddressGivesAPlayer(t *testing.T) {
	for _, c := range []struct {
		address, notice string
		recorded, real  bool
	}{
		{"https://example.org/", "", false, true},
		{"?hz=x", "hz:", false, false},
		{"?" + stored, "", true, true},
		{"?" + stored[:len(stored)-9], "damaged", false, true},
		{"?" + strings.Repeat("x", 9000) + stored, "8 KB", false, true},
	} {
		p, notices := share.ReadAddress(link.Catalog{}, c.address).Play()
		if said := strings.Join(notices.Strings(), "\n"); !strings.Contains(said, c.notice) || (said == "") != (c.notice == "") ||
			p.State().Recorded != c.recorded || p.Experiment().Real() != c.real {
			t.Errorf("%.40s: opened %s, %+v, and said %q", c.address, p.Experiment(), p.State().Flags, notices)
		}
	}
}
