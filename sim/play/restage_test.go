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
