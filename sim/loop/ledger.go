package loop

import (
	"time"

	"ticklab/sim/setting"
)

// ledger is the part that all loops share: it turns wall time into game time
// that is owed, and records whether that time was stepped or dropped.
type ledger struct {
	account  Account
	scale    scaler
	longest  time.Duration // the most game time that a frame takes on; 0 is no limit
	maxSteps int64         // 0 is no limit
	steps    int64         // taken in this frame
}

func (l *ledger) Configure(v setting.Values) {
	l.scale.millionths = v.Millionths(TimeScale)
	l.longest = l.scale.of(v.Duration(MaxDT))
	l.maxSteps = v.Int(MaxSteps)
}

// Frame adds the time since the last frame to what is owed.
func (l *ledger) Frame(now time.Duration) bool {
	elapsed := l.scale.next(now - l.account.Wall)
	l.account.Wall, l.steps = now, 0
	l.account.Owed += elapsed
	if l.longest > 0 && elapsed > l.longest {
		// Without this, a minute in another tab is played out in one frame.
		l.drop(elapsed - l.longest)
	}
	return true
}

// pay takes a step.
func (l *ledger) pay(dt time.Duration) (time.Duration, bool) {
	l.account.Owed -= dt
	l.account.Game += dt
	l.steps++
	return dt, true
}

// drop gives up on some owed time, so the game falls behind the wall for good.
func (l *ledger) drop(d time.Duration) {
	l.account.Owed -= d
	l.account.Dropped += d
}

// full reports whether this frame has taken all the steps that it may.
func (l *ledger) full() bool { return l.maxSteps > 0 && l.steps >= l.maxSteps }

// Blend draws the latest step, which is right for a loop that leaves nothing owed.
func (l *ledger) Blend() float64 { return 1 }

func (l *ledger) Account() Account { return l.account }
