package loop

import (
	"time"

	"ticklab/sim/setting"
)

// roundingError is the most that rounding can add to a frame's time: two nanoseconds,
// times the highest time scale. Less time than this is never worth a step.
const roundingError = 200 * time.Nanosecond

// timekeeper is the part that all our loops share. As wall time passes, the game is
// owed that time. A loop then either pays it, by taking a step, or drops it, which
// means that it will never be stepped. The timekeeper keeps the [Account] of all three.
type timekeeper struct {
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

func (k *timekeeper) Configure(v setting.Values) {
	k.configureLimits(v)
	k.snapper.refresh.setRate(v.Millionths(Snap))
	k.averager.configure(v)
}

func (k *timekeeper) configureLimits(v setting.Values) {
	k.cap.configure(v)
	k.scale.millionths = v.Millionths(TimeScale)
	k.longest = k.scale.of(v.Duration(MaxDT))
	k.maxSteps = v.Int(MaxSteps)
}

// Frame adds the time since the last frame to what is owed.
func (k *timekeeper) Frame(now time.Duration) bool {
	if !k.cap.admits(now) {
		return false
	}
	measured, elapsed := k.open(now)
	believed := elapsed // the frame's length as the loop will treat it
	if snapped := k.snapper.snap(measured); snapped != measured {
		believed = k.scale.of(snapped)
	}
	if k.longest > 0 {
		// Without this, a minute in another tab is played out in one frame.
		believed = min(believed, k.longest)
	}
	held := believed - k.averager.average(believed)
	k.held += held
	k.account.Owed -= held
	// Dropping also clears a rounding error from what is owed, so it comes last.
	k.drop(elapsed - believed)
	return true
}

// open begins a frame and owes all of its time, which it returns as wall time and
// as game time.
func (k *timekeeper) open(now time.Duration) (measured, elapsed time.Duration) {
	measured = now - k.account.Wall
	elapsed = k.scale.next(measured)
	k.account.Wall = now
	k.steps = 0
	k.account.Owed += elapsed
	return measured, elapsed
}

// pay takes a step.
func (k *timekeeper) pay(dt time.Duration) (time.Duration, bool) {
	k.account.Owed -= dt
	k.clearRounding()
	k.account.Game += dt
	k.steps++
	return dt, true
}

// drop gives up on some owed time, so the game falls behind the wall for good.
func (k *timekeeper) drop(d time.Duration) {
	k.account.Owed -= d
	k.account.Dropped += d
	k.clearRounding()
}

// clearRounding drops the few nanoseconds that stay owed after time has been dropped.
// Left alone, they would add up to an extra step.
func (k *timekeeper) clearRounding() {
	if k.account.Dropped > roundingError && k.account.Owed.Abs() < roundingError {
		k.account.Dropped += k.account.Owed
		k.account.Owed = 0
	}
}

// full reports whether this frame has taken all the steps that it may.
func (k *timekeeper) full() bool { return k.maxSteps > 0 && k.steps >= k.maxSteps }

// Blend draws the latest step, which is right for a loop that leaves nothing owed.
func (k *timekeeper) Blend() float64 { return 1 }

func (k *timekeeper) Account() Account {
	account := k.account
	account.Owed += k.held
	return account
}
