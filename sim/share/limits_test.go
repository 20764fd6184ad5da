package share_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/share"
)

// changing returns a record with a change of speed before each frame, among so many speeds.
func changing(changes, speeds int) sim.Record {
	rec := sim.Record{Start: experiment("loop=variable"), Wall: time.Duration(changes) * time.Second / 60, Lanes: []sim.LaneRecord{{Frames: int64(changes)}}}
	settings := make([]link.Experiment, speeds)
	for i := range settings {
		settings[i] = experiment(fmt.Sprint("loop=variable&speed=", 901+i))
	}
	for i := range changes {
		rec.Events = append(rec.Events, sim.Event{Frames: []int64{int64(i)}, Change: &settings[i%speeds]})
	}
	return rec
}

func TestARunPastALimitNamesIt(t *testing.T) {
	frames := func(n int, gap, wobble time.Duration) sim.Record {
		times := make([]time.Duration, n)
		for i := range times {
			times[i] = time.Duration(i+1)*gap + time.Duration(i%2)*wobble
		}
		return sim.RecordOf(experiment("loop=fixed"), times)
	}
	wordy := changing(5000, 1)
	*wordy.Events[0].Change = experiment("loop=variable&a.label=" + strings.Repeat("😀", 40) + "&caption=" + strings.Repeat("😀", 300))
	for limit, rec := range map[string]sim.Record{
		"20,000 events":              changing(20_001, 2),
		"2,097,152 frames in a lane": frames(2<<20+1, time.Millisecond, 0),
		"10,000,000 s":               frames(3, sim.MaxWall/2, 1),
		"16 MB unpacked":             wordy,
	} {
		contents, err := share.Read(link.Catalog{}, share.Pack(rec))
		if notices := strings.Join(contents.Notices.Strings(), "\n"); err != nil || contents.Record != nil || !strings.Contains(notices, "past the limit of "+limit) {
			t.Errorf("%s: %q, %v", limit, notices, err)
		}
	}
}

// opening is what a figure does with a link before its first frame.
func opening(address string) {
	player, _ := share.ReadAddress(link.Catalog{}, "?embed=1&"+address).Play()
	share.FullPage(player)
}

func TestARepeatedChangeIsReadOnce(t *testing.T) {
	const changes = 20_000
	address := share.Pack(changing(changes, 2))
	if contents, _ := share.Read(link.Catalog{}, address); contents.Record == nil || len(contents.Record.Events) != changes {
		t.Fatalf("it was refused: %q", contents.Notices)
	}
	if each := testing.AllocsPerRun(1, func() { opening(address) }) / changes; each > 6 {
		t.Errorf("%.1f allocations for each change", each)
	}
}

func BenchmarkOpen20000Changes(b *testing.B) {
	for _, speeds := range []int{2, 20_000} {
		address := share.Pack(changing(20_000, speeds))
		b.Run(fmt.Sprint("distinct=", speeds), func(b *testing.B) {
			for b.Loop() {
				opening(address)
			}
		})
	}
}
