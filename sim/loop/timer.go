package loop

import (
	"time"

	"ticklab/sim/internal/exact"
	"ticklab/sim/setting"
)

var timerKind = Kind{
	Name: "timer", Label: "Timer", Help: "one step, then sleep",
	Family: Technique, Rule: Timed, Listing: "timer",
	Settings: []*setting.Setting{Rate, Sleep, Forget, TimeScale},
	Make:     func() Loop { return &timer{} },
	Drift: func(v setting.Values) string {
		if v.Text(Sleep) == "delay" {
			return "sleeps a whole period after each step"
		}
		return ""
	},
}

// The settings that only the timer loop reads.
var (
	Sleep = &setting.Setting{
		Name: "sleep", Label: "Sleep by", Kind: setting.Choice, Default: "deadline", Live: true, Rare: true,
		Options: []setting.Option{{Name: "deadline", Label: "Deadline"}, {Name: "delay", Label: "Plain delay"}},
		Help:    "Whether a timer loop sleeps until its next step is due, or for one whole period.",
	}
	Forget = &setting.Setting{
		Name: "forget", Label: "Forget lateness over", Unit: "ms", Max: 60000, Default: "0", Live: true, Rare: true,
		Slider: setting.Slider{Max: 1000, Step: 10},
		Help:   "A timer loop that is later than this drops what it owes. 0 is never.",
	}
)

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
	timekeeper
	period   period
	deadline bool
	forget   time.Duration
}

func (t *timer) Configure(v setting.Values) {
	t.scale.millionths = v.Millionths(TimeScale)
	t.period.setRate(v.Millionths(Rate))
	t.deadline = v.Text(Sleep) == "deadline"
	t.forget = t.scale.of(v.Duration(Forget))
}

func (t *timer) Step() (time.Duration, bool) {
	if t.steps > 0 {
		return 0, false
	}
	dt := t.period.take()
	late := t.account.Owed - dt
	tooLate := t.forget > 0 && late > t.forget
	if tooLate || !t.deadline {
		t.drop(late)
	}
	return t.pay(dt)
}

func (t *timer) Wake(done time.Duration) (at time.Duration, sleeps bool) {
	from, wait := done, t.period.peek()
	if t.deadline {
		from, wait = t.account.Wall, max(wait-t.account.Owed, 0)
	}
	return from + time.Duration(exact.MulDivUp(int64(wait), million, t.scale.millionths)), true
}

func (t *timer) Clone() Loop { return clone(t) }
