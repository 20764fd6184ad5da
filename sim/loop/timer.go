package loop

import (
	"time"

	"ticklab/sim/internal/exact"
	"ticklab/sim/setting"
)

var timerKind = Kind{
	Name: "timer", Label: "Timer", Help: "one step, then sleep",
	Settings: []*setting.Setting{Rate, Sleep, Forget, TimeScale},
	Make:     func() Loop { return &timer{} },
}

// timer is the loop of a server, or of a game on setTimeout. It has no display to
// wait for:
//
//	for {
//		step(dt)
//		due += dt
//		sleep(due - now) // by a deadline; a plain delay is sleep(dt)
//	}
//
// A deadline makes up for oversleeping, and runs flat out when it is late. A plain
// delay adds the work and the oversleeping to every period.
type timer struct {
	ledger
	stride   stride
	deadline bool
	forget   time.Duration
}

func (t *timer) Configure(v setting.Values) {
	t.scale.millionths = v.Millionths(TimeScale)
	t.stride.setRate(v.Millionths(Rate))
	t.deadline = v.Text(Sleep) == "deadline"
	t.forget = t.scale.of(v.Duration(Forget))
}

func (t *timer) Step() (time.Duration, bool) {
	if t.steps > 0 {
		return 0, false
	}
	dt := t.stride.take()
	if late := t.account.Owed - dt; !t.deadline || t.forget > 0 && late > t.forget {
		t.drop(late)
	}
	return t.pay(dt)
}

func (t *timer) Wake(done time.Duration) time.Duration {
	from, wait := done, t.stride.peek()
	if t.deadline {
		from, wait = t.account.Wall, max(wait-t.account.Owed, 0)
	}
	return from + time.Duration(exact.MulDivUp(int64(wait), million, t.scale.millionths))
}

func (t *timer) Clone() Loop { return clone(t) }
