package loop

import (
	"time"

	"ticklab/sim/setting"
)

// sliver is time too short to be worth a step of its own: it is the rounding of
// a timestamp, magnified by the time scale.
const sliver = 200 * time.Nanosecond

// ledger is the part that all loops share: it turns wall time into game time
// that is owed, and records whether that time was stepped or dropped.
type ledger struct {
	account  Account
	cap      frameCap
	snapper  snapper
	averager averager
	held     time.Duration // owed, but kept back by averaging
	scale    scaler
	longest  time.Duration // the most game time that a frame takes on; 0 is no limit
	maxSteps int64         // 0 is no limit
	steps    int64         // taken in this frame
}

func (l *ledger) Configure(v setting.Values) {
	l.configureLimits(v)
	l.snapper.refresh.setRate(v.Millionths(Snap))
	l.averager.configure(v)
}

func (l *ledger) configureLimits(v setting.Values) {
	l.cap.configure(v)
	l.scale.millionths = v.Millionths(TimeScale)
	l.longest = l.scale.of(v.Duration(MaxDT))
	l.maxSteps = v.Int(MaxSteps)
}

// Frame adds the time since the last frame to what is owed.
func (l *ledger) Frame(now time.Duration) bool {
	if !l.cap.admits(now) {
		return false
	}
	measured, elapsed := l.open(now)
	believed := elapsed
	if snapped := l.snapper.snap(measured); snapped != measured {
		believed = l.scale.of(snapped)
	}
	if l.longest > 0 {
		// Without this, a minute in another tab is played out in one frame.
		believed = min(believed, l.longest)
	}
	held := believed - l.averager.average(believed)
	l.held += held
	l.account.Owed -= held
	l.drop(elapsed - believed) // last, since it writes off what is then left as rounding
	return true
}

// open begins a frame and owes all of its time, which it returns as wall time and
// as game time.
func (l *ledger) open(now time.Duration) (measured, elapsed time.Duration) {
	measured = now - l.account.Wall
	elapsed = l.scale.next(measured)
	l.account.Wall, l.steps = now, 0
	l.account.Owed += elapsed
	return measured, elapsed
}

// pay takes a step.
func (l *ledger) pay(dt time.Duration) (time.Duration, bool) {
	l.account.Owed -= dt
	l.settle()
	l.account.Game += dt
	l.steps++
	return dt, true
}

// drop gives up on some owed time, so the game falls behind the wall for good.
func (l *ledger) drop(d time.Duration) {
	l.account.Owed -= d
	l.account.Dropped += d
	l.settle()
}

// settle writes off the rounding that dropping leaves behind, so that it cannot pile up.
func (l *ledger) settle() {
	if l.account.Dropped > sliver && l.account.Owed.Abs() < sliver {
		l.account.Dropped, l.account.Owed = l.account.Dropped+l.account.Owed, 0
	}
}

// full reports whether this frame has taken all the steps that it may.
func (l *ledger) full() bool { return l.maxSteps > 0 && l.steps >= l.maxSteps }

// Blend draws the latest step, which is right for a loop that leaves nothing owed.
func (l *ledger) Blend() float64 { return 1 }

func (l *ledger) Account() Account {
	account := l.account
	account.Owed += l.held
	return account
}
