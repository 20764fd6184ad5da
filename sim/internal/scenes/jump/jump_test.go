package jump

import (
	"testing"
	"time"

	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

const slow, fast = 50 * time.Millisecond, 4 * time.Millisecond

// landed returns a player who has just finished a jump.
func landed(v setting.Values, dt time.Duration) *jump {
	j := Kind.New(v).(*jump)
	for j.jumps == 0 {
		j.Step(dt)
	}
	return j
}

func TestNoCrashIsDrawnInAJumpThatClears(t *testing.T) {
	high := landed(setting.Values{"integrator": "euler", "ledge": "47"}, slow)
	if got := high.Status(scene.Pace{}).Verdict; got != "jumps too high" || high.crashed() {
		t.Errorf("on the ledge it %s; crashed: %v", got, high.crashed())
	}

	j := landed(setting.Values{"integrator": "semi"}, slow)
	if !j.crashed() {
		t.Error("a jump that fell short has no crash")
	}
	for j.jumps == 1 {
		j.Step(fast)
		verdict := j.Status(scene.Pace{}).Verdict
		if j.flying && j.crashed() || j.at.x > 0.51 && verdict != "clears the ledge" {
			t.Fatalf("at %+v it %s; crashed: %v", j.at, verdict, j.crashed())
		}
	}
}

func TestAnOldJumpIsNotBlamedForNewSettings(t *testing.T) {
	for name, value := range map[string]string{"ledge": "60", "gravity": "1600", takeoff.Name: "100"} {
		j := landed(nil, fast)
		j.Configure(setting.Values{name: value})
		for j.jumps < 3 {
			if got := j.Status(scene.Pace{}); got.Failed {
				t.Fatalf("%s=%s: %+v", name, value, got)
			}
			j.Step(fast)
		}
		if got := j.Status(scene.Pace{}).Verdict; got != "falls short, as it should" {
			t.Errorf("%s=%s: it %s", name, value, got)
		}
	}
}
