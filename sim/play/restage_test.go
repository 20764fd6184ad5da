package play_test

import (
	"testing"

	"ticklab/sim/link"
	"ticklab/sim/play"
)

func TestAThemeLeavesARecordingExact(t *testing.T) {
	live := open("clock=real")
	live.frames(60)
	live.Change(experiment("clock=real&speed=2000"))
	live.Do(play.Spike)
	live.frames(60)
	rec, _ := live.Record()

	b := open("")
	if err := b.OpenRecord(rec); err != nil {
		t.Fatal(err)
	}
	b.frames(20)
	dark, _ := b.Experiment().Set(link.All, link.Theme.Name, "dark")
	b.Change(dark)
	b.frames(200)
	got, want := b.Report().Lanes[0].Hash, live.Report().Lanes[0].Hash
	if got != want || b.Experiment().Get(link.All, link.Theme.Name) != "dark" {
		t.Errorf("hash %s, want %s, with %s", got, want, b.Experiment())
	}
}

func TestAStagedFigureShowsAChangeWheneverItComes(t *testing.T) {
	for name, c := range map[string]struct {
		staging, change string
		frames          int
	}{
		"at the end":                  {"until=4", "load=50", 300},
		"at the end, with a restart":  {"until=4", "load=50&seed=2", 300},
		"just before the end":         {"until=4", "load=50", 235},
		"in a still that never plays": {"at=4&autoplay=0", "load=50", 10},
	} {
		query := "embed=1&loop=variable&" + c.staging
		b := open(query)
		b.frames(c.frames)
		b.Change(experiment(query + "&" + c.change))
		b.frames(600)
		want := open(query + "&" + c.change)
		want.frames(600)
		got := b.Report().Lanes[0]
		if got.Hash != want.Report().Lanes[0].Hash || got.Scene["tunnelled"] == 0 || !b.State().Paused {
			t.Errorf("%s: %+v, %+v", name, got.Scene, b.State().Flags)
		}
	}
}

func TestAFigureAtItsEndStaysThereForANewLookOrEscape(t *testing.T) {
	b := open("clock=real&load=5&until=1")
	b.Do(play.Play)
	b.frames(100)
	b.Change(experiment("clock=real&load=5&until=1&theme=dark"))
	b.Do(play.ClearLoad)
	if !b.State().Ended {
		t.Errorf("%+v", b.State().Flags)
	}
}

func TestAnEarlyChangeDoesNotPlayAShortFigureTwice(t *testing.T) {
	b := open("until=2")
	b.frames(10)
	b.Change(experiment("until=2&load=50"))
	b.frames(120)
	if !b.State().Ended {
		t.Errorf("it is at %v", b.Wall())
	}
}
