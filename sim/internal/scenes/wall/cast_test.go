package wall

import (
	"testing"
	"time"

	"ticklab/sim/scene"
)

func TestTheKingIsHurtByShotsThatHaveReachedHim(t *testing.T) {
	for _, c := range []struct {
		name  string
		shots int
		apart time.Duration
		want  int
	}{
		{"the first is still on its way", 1, time.Second, 0},
		{"all but the newest have arrived", 30, time.Second, recentShots - 1},
		{"the first of a burst are still on their way", recentShots, time.Millisecond, 0},
		{"each is forgotten before it arrives", 2000, time.Millisecond, recentShots},
	} {
		var w wall
		var now time.Duration
		for range c.shots {
			now += c.apart
			w.marks.finish(shot{through: true, trail: noTrail}, now, scene.Miss{To: 30, Speed: 900})
		}
		if got := w.hurtAt(now.Seconds()).hits; got != c.want {
			t.Errorf("when %s, he has %d hits, want %d", c.name, got, c.want)
		}
	}
}
