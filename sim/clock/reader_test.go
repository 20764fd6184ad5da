package clock_test

import (
	"slices"
	"testing"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/setting"
)

func TestWobbleFillsItsRangeEvenlyAndFollowsTheSeed(t *testing.T) {
	reader, other := clock.NewReader(setting.Values{"wobble": "2"}), clock.NewReader(setting.Values{"wobble": "2", "seed": "2"})
	var offs []time.Duration
	for at := 20 * ms; at <= 200*time.Second; at += 20 * ms {
		offs = append(offs, reader.Read(at)-at)
	}
	slices.Sort(offs)
	for quarter, want := range []time.Duration{-2 * ms, -ms, 0, ms, 2 * ms} {
		if got := offs[quarter*(len(offs)-1)/4]; (got-want).Abs() > ms/20 || got.Abs() > 2*ms {
			t.Errorf("quartile %d is %v, want %v", quarter, got, want)
		}
	}
	if reader.Read(time.Second) == other.Read(time.Second) {
		t.Error("another seed gave the same reading")
	}
}

func TestAWobblingTimerStillReadsOnItsGrid(t *testing.T) {
	reader := clock.NewReader(setting.Values{"wobble": "3", "timer": "1"})
	for at := range time.Duration(100) {
		if got := reader.Read(at * ms / 3); got%ms != 0 || got < 0 {
			t.Fatalf("read %v", got)
		}
	}
	if got := clock.NewReader(nil).Read(12345); got != 12345 {
		t.Errorf("an exact timer read %v", got)
	}
}
