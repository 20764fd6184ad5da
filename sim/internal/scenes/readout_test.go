package scenes_test

import (
	"testing"
	"time"

	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

func TestANewCooldownLeavesTheExactGunsPastAlone(t *testing.T) {
	p := start("gun", setting.Values{"cooldown": "100", "carry": "on"})
	p.frames(1000, 10*time.Millisecond)
	p.Scene.(scene.Tuner).Configure(setting.Values{"cooldown": "50", "carry": "on"})
	p.frames(100, 10*time.Millisecond)
	if got := p.Totals(); got["shots"] != 120 || got["ideal"] != 120 {
		t.Errorf("10 s at 100 ms and 1 s at 50 ms gave %v; want 120 of each", got)
	}
}
