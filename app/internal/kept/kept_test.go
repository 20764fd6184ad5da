package kept

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"ticklab/app/internal/page"
	"ticklab/app/internal/pagetest"
	"ticklab/sim"
	"ticklab/sim/link"
)

// memory stands in for storage. A nil one refuses.
type memory map[string]string

func (m memory) keep(id, packed string) bool {
	if m != nil {
		m[id] = packed
	}
	return m != nil
}

func (m memory) kept(id string) (string, bool) {
	packed, found := m[id]
	return packed, found
}

// openLong opens ten minutes of uneven frames, changes a setting, and runs a test.
func openLong(t *testing.T, m memory, test func(r *pagetest.Reader, times []time.Duration)) {
	times, random := []time.Duration{time.Millisecond}, rand.New(rand.NewPCG(1, 2))
	for i := range 36_000 {
		times = append(times, times[i]+time.Duration(16e6+random.IntN(1e6)))
	}
	pagetest.Visit(t, "v=1", func(r *pagetest.Reader) {
		r.Page.OpenRecord(sim.RecordOf(link.Default(), times))
		r.Wait(time.Second)
		r.Enter("#set-wall", "30")
		test(r, times)
	}, func(p *page.Page) { add(p, m) })
}

func TestALongRecordingOutlastsAReloadWithItsEdits(t *testing.T) {
	var address string
	var want []time.Duration
	m := memory{}
	openLong(t, m, func(r *pagetest.Reader, times []time.Duration) {
		r.Sees("!would lose it")
		address, want = r.Address, times
	})
	if len(m) != 1 || len(address) > 100 {
		t.Fatalf("%d recordings are stored for %.200s", len(m), address)
	}
	whole, notices := expand(address, m)
	pagetest.Visit(t, whole, func(r *pagetest.Reader) {
		rec := r.Page.State().Recording
		if notices != nil || rec == nil || !slices.Equal(rec.Lanes[2].Times, want) || rec.Start.Get(link.All, "wall") != "30" {
			t.Errorf("it opened %s, with %v", r.Page.Experiment(), notices)
		}
	})
	if _, notices := expand(address, memory{}); len(notices) != 1 {
		t.Errorf("another browser says %v", notices)
	}
}

func TestWithoutStorageThePageWarnsOfAReload(t *testing.T) {
	openLong(t, nil, func(r *pagetest.Reader, _ []time.Duration) {
		r.Sees("a reload would lose it")
		if strings.Contains(r.Address, "#") || !strings.Contains(r.Address, "wall=30") {
			t.Errorf("the address is %s", r.Address)
		}
	})
}
