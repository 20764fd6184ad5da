package script

import (
	"cmp"
	"math"
	"slices"
	"time"

	"ticklab/sim/clock"
	"ticklab/sim/link"
	"ticklab/sim/loop"
	"ticklab/sim/setting"
)

const (
	// Patience is how long a loop may go without its first step.
	Patience = 3 * time.Second
	// longestStep, in seconds, and mostGame keep game time within 64 bits of nanoseconds.
	longestStep = 10_000
	mostGame    = 100 * 365 * 24 * time.Hour
	// widestBlend is as far as a picture follows a blend that is out of range.
	widestBlend = 4
)

// codeLoop runs a frame of the code all at once, and then hands out the steps that it took.
type codeLoop struct {
	program
	engine Engine

	stepLoad, frameLoad time.Duration
	done                time.Duration // when the last frame's work was

	reply     Reply // of the frame in progress
	taken     int   // of reply.Steps[0]
	early     bool  // reply is of a frame that ran at time zero, and stands for the first
	started   bool  // it has had that frame
	ownUpdate bool
	stepped   bool

	account loop.Account
	last    time.Duration // the length of the last step
	spare   float64       // the part of a nanosecond that rounding up has handed out early
	blend   float64
}

func (l *codeLoop) Configure(v setting.Values) {
	l.stepLoad, l.frameLoad = v.Duration(clock.StepLoad), v.Duration(clock.FrameLoad)
	if l.session == nil {
		l.blend = 1
		code := cmp.Or(v.Text(link.LoopCode), StarterLoop)
		l.open(l.engine, code, start{seed: v.Int(clock.Seed), age: v.Duration(pageAge), longest: longestStep})
	}
}

// Prepare loads the code before anything else, and then starts it.
func (l *codeLoop) Prepare() bool {
	switch {
	case l.loading != "":
		l.reply = l.load()
	case !l.program.Prepare():
	case !l.started:
		l.start()
	default:
		return true
	}
	return false
}

// start gives the code a frame at time zero. A loop that measures time takes its start from
// that frame, and so begins when our own loops do. One that does not measure will step in
// it, and then that frame counts as its first.
func (l *codeLoop) start() {
	loaded := l.reply
	l.started, l.ownUpdate = true, loaded.ownUpdate
	l.reply = l.ask(0, request('F', 0, 0, 0, 0))
	l.reply.Steps = slices.Concat(loaded.Steps, l.reply.Steps)
	_, seconds := l.reply.Stepped()
	l.early = seconds > 0
}

func (l *codeLoop) Frame(now time.Duration) bool {
	if !l.early {
		l.reply = l.ask(now, l.frameRequest(now))
	}
	l.early, l.taken = false, 0
	l.stepped = l.stepped || l.reply.Steps != nil
	l.checkProgress(now)
	if l.Fault != nil || l.reply.Steps == nil && !l.reply.Drew {
		l.reply.Steps = nil
		return false
	}
	l.account.Owed += now - l.account.Wall
	l.account.Wall = now
	if l.reply.Drew {
		l.blend = 1
	}
	if l.reply.Blended && !math.IsNaN(l.reply.Blend) {
		l.blend = min(max(l.reply.Blend, -widestBlend), widestBlend)
	}
	l.sample(now)
	return true
}

// frameRequest lets steady load pass inside the frame of a loop on a timer, since the
// timer that it sets counts from the end of that work.
func (l *codeLoop) frameRequest(now time.Duration) string {
	if l.reply.WantsFrame {
		return request('F', int64(now), int64(l.done), 0, 0)
	}
	return request('F', int64(now), int64(l.done), int64(l.stepLoad), int64(l.frameLoad))
}

// checkProgress stops a loop that will never move the game.
func (l *codeLoop) checkProgress(now time.Duration) {
	switch {
	case l.Fault != nil:
	case l.reply.Ended() && l.reply.Steps == nil:
		l.stop(IdleFault(l.stepped, l.ownUpdate))
	case !l.stepped && now >= Patience:
		l.stop(IdleFault(false, l.ownUpdate))
	case l.account.Game > mostGame:
		l.stop(&Fault{Message: "its steps add up to over a hundred years"})
	}
}

// Ended reports whether the loop waits for no frame and no timer, and so will never run again.
func (r *Reply) Ended() bool { return !r.WantsFrame && !finite(r.NextTimer) }

// IdleFault is the fault of a loop that has stopped stepping the game, or never did.
func IdleFault(stepped, ownUpdate bool) *Fault {
	switch {
	case stepped:
		return &Fault{Kind: Idle, Message: "the loop has ended: it asked for no further frame or timer"}
	case ownUpdate:
		return &Fault{Kind: Idle, Message: "the code defines update, and never calls it; start its loop, or run it as a scene"}
	}
	return &Fault{Kind: Idle, Message: "the loop never calls update(dt)"}
}

func (l *codeLoop) Step() (time.Duration, bool) {
	if len(l.reply.Steps) == 0 || l.account.Game > mostGame {
		l.settle()
		return 0, false
	}
	steps := l.reply.Steps[0]
	l.taken++
	if l.taken == steps.Count {
		l.reply.Steps, l.taken = l.reply.Steps[1:], 0
	}
	l.last = l.nanoseconds(min(steps.Seconds, longestStep))
	l.account.Game += l.last
	l.account.Owed -= l.last
	return l.last, true
}

// nanoseconds rounds a step up and carries the difference, as our own loops do, so that
// sixty steps of 1/60 make exactly a second.
func (l *codeLoop) nanoseconds(seconds float64) time.Duration {
	const noise = 1e-3 // ns that a float's last bit can add
	exact := float64(seconds*1e9) - l.spare
	whole := max(math.Ceil(exact-noise), 0)
	l.spare = whole - exact
	if math.Abs(l.spare) < noise {
		l.spare = 0
	}
	return time.Duration(whole)
}

// settle closes a frame's account. What the code means to catch up on cannot be seen, so up
// to one step counts as owed, and the rest as dropped.
func (l *codeLoop) settle() {
	owed := min(max(l.account.Owed, -l.last), l.last)
	if l.last > 0 {
		l.account.Dropped += l.account.Owed - owed
		l.account.Owed = owed
	}
}

// Wake sleeps while the code waits for a timer and not for a frame.
func (l *codeLoop) Wake(done time.Duration) (wake time.Duration, sleeps bool) {
	l.done = done
	due := l.reply.NextTimer
	if l.Fault != nil || !l.started || l.reply.WantsFrame || !(due >= 0 && due < 1e10) {
		return 0, false
	}
	if l.early {
		return 0, true
	}
	// The last nanosecond makes sure that the timer is due, however its ms were rounded.
	wake = time.Duration(math.Round(due * 1e6))
	if float64(wake)/1e6 < due {
		wake++
	}
	// A timer of 0 ms that is set from a promise has no floor, and must not stop the clock.
	return max(wake, l.account.Wall+time.Microsecond), true
}

func (l *codeLoop) Blend() float64        { return l.blend }
func (l *codeLoop) Account() loop.Account { return l.account }

func (l *codeLoop) Clone() loop.Loop {
	c := *l
	c.program = l.clone()
	return &c
}
