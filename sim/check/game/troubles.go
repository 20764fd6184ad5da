package game

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"ticklab/sim/check"
	"ticklab/sim/number"
)

const (
	stallLength  = 2 * time.Second
	hiddenLength = 5 * time.Second
	// afterTrouble is how many seconds are played after one.
	afterTrouble = 2.0
)

// troubles are the plays of a stall and of a hidden tab on the slowest machine, at a time when the game is moving.
type troubles struct {
	stalled, hidden *Lane
	finish          func() // waits for both
	cancel          func()
}

// startTroubles returns nil if the game never moves. No other stage bears on these plays, so they run beside the
// others, one at a time, and keep busy the tab that those leave free.
func (c *checker) startTroubles() *troubles {
	start, found := c.busyMoment()
	if !found {
		return nil
	}
	ctx, cancel := context.WithCancel(c.ctx)
	t := &troubles{
		stalled: c.troubled(pause{start: start, length: stallLength}),
		hidden:  c.troubled(pause{start: start, length: hiddenLength, hidden: true}),
		cancel:  cancel,
	}
	playStalled := sync.OnceFunc(func() { t.stalled.failure = c.browser(ctx, t.stalled) })
	playHidden := sync.OnceFunc(func() { t.hidden.failure = c.browser(ctx, t.hidden) })
	go func() {
		playStalled()
		playHidden()
	}()
	t.finish = func() {
		playHidden()
		playStalled()
	}
	return t
}

func (c *checker) judgeTroubles(t *troubles) {
	if t == nil {
		return
	}
	defer t.cancel()
	if c.err != nil {
		t.cancel()
	}
	t.finish()
	c.err = cmp.Or(c.err, context.Cause(c.ctx))
	stalled, hidden := t.stalled, t.hidden
	c.result.Played.Troubles = []string{check.Stall, check.HiddenTab}
	broke := c.judgeStall(stalled, "a stall")
	if !broke && !c.judgeStall(hidden, "a hidden tab") {
		c.judgeReturn(hidden)
	}
	if !broke && c.leaps(stalled) {
		c.remark("After a stall of 2 s the game jumps ahead by all of it. Nothing was seen to break, but a clamp on the frame's time would be safer.")
	}
	if !c.result.Has(check.StartedTwice) {
		c.judgeChainsOf(hidden, func() *Lane {
			return c.troubled(pause{start: hidden.machine.pause.start, length: hiddenLength, hidden: true})
		})
	}
}

// busyMoment returns a frame of the slowest lane, soon after play has begun, around which the game keeps moving.
func (c *checker) busyMoment() (at time.Duration, found bool) {
	slow := c.slowest()
	from := max(1, c.plan.From.Seconds(), min(3, slow.lastSeen()/3))
	for _, t := range slow.draws.Since(from).Times {
		end := min(t+afterTrouble, slow.lastSeen())
		if end-t >= 0.9 && c.movingShare(slow, t-0.5, end) == 1 {
			return seconds(t) + time.Microsecond, true
		}
	}
	return 0, false
}

// troubled returns the slowest lane with a pause in it. The input that was due after its start comes so much later.
func (c *checker) troubled(p pause) *Lane {
	l := c.newLane(c.byRate[0])
	l.machine.pause = p
	l.Length = min(p.start+seconds(afterTrouble), l.Length) + p.length
	l.films, l.studies, l.mayFail = true, true, true
	const reaction = 200 * time.Millisecond
	held, stillHeld := heldAt(l.inputs, p.start.Seconds()), heldAt(l.inputs, (p.start+reaction).Seconds())
	for i, in := range l.inputs {
		if in.At >= p.start.Seconds() {
			l.inputs[i].At += p.length.Seconds()
		}
	}
	// A game may let go of its keys when it loses the focus. The player presses them again.
	for _, in := range held {
		if p.hidden && in.Type == "keydown" && slices.Contains(stillHeld, in) {
			in.At = (p.start + p.length + reaction).Seconds()
			l.inputs = append(l.inputs, in)
		}
	}
	sortInputs(l.inputs)
	return l
}

// judgeStall reports whether a pause has broken the game, and says how.
func (c *checker) judgeStall(l *Lane, trouble string) bool {
	seen := c.damage(l)
	if seen != "" {
		length := number.Short(l.machine.pause.length.Seconds(), 0)
		c.find(finding(check.NoClamp, "After "+trouble+" of "+length+" s, "+seen+". With no such pause that does not happen."))
	}
	return seen != ""
}

// damage says what is broken after a pause that is whole in the slowest lane, or returns "".
func (c *checker) damage(l *Lane) string {
	slow := c.slowest()
	switch {
	case l.failure != nil:
		c.remark("The play with a pause in it could not be finished: " + l.failure.Error() + ".")
		return ""
	case l.crashed() && slow.News.Errors == 0:
		return "the game stops: " + l.News.Error
	case endsAsNaN(l.checksum) && !slices.ContainsFunc(slow.checksum.Values, math.IsNaN):
		return "the game draws at a place that is NaN"
	}
	for _, j := range c.watches {
		name := j.Name
		usual, after := slow.Series(name), l.Series(name)
		// A value that depends on the frame rate is wrong after a long frame for that reason already.
		if !j.Agrees || len(usual.Values) == 0 || len(after.Values) == 0 {
			continue
		}
		low, high := slices.Min(usual.Values), slices.Max(usual.Values)
		// A value that grows with the time, even with its square, may rightly go further in a longer play.
		longer := max(l.lastSeen()/slow.lastSeen(), 1)
		room := float64(3 * longer * longer * (high - low))
		wild := slices.IndexFunc(after.Values, func(x float64) bool { return !(x >= low-room && x <= high+room) })
		if high > low && wild >= 0 {
			return name + " reaches " + number.Amount(after.Values[wild]) + ", where it keeps between " + number.Amount(low) + " and " + number.Amount(high)
		}
	}
	return ""
}

func endsAsNaN(s check.Series) bool {
	return len(s.Values) > 0 && math.IsNaN(s.Values[len(s.Values)-1])
}

// leaps reports whether the first picture after a stall is nearer to what the game would have shown by
// then than to what it showed before.
func (c *checker) leaps(stalled *Lane) bool {
	p, usual := stalled.machine.pause, &c.slowest().film
	before, after := p.start.Seconds(), (p.start + p.length).Seconds()
	if !usual.covers(before, after+0.1) || len(stalled.film.times) == 0 || stalled.lastSeen() <= after {
		return false
	}
	picture := stalled.film.nearest(after)
	gapAround := func(from, to float64) (sum float64) {
		for kind, t := range stalled.film.tracks {
			units := unitsOf(c.plan.Tolerance, t, usual.tracks[kind])
			for _, m := range t.in(picture) {
				sum += math.Floor(usual.tracks[kind].nearestLike(m, usual.nearest(from), usual.nearest(to), units))
			}
		}
		return sum
	}
	return 4*gapAround(after-0.1, after+0.1) < gapAround(before, before+0.5)
}

// judgeReturn finds a game that stays stopped when its tab is shown again.
func (c *checker) judgeReturn(hidden *Lane) {
	p := hidden.machine.pause
	back := (p.start + p.length).Seconds()
	stopped := func(l *Lane) bool {
		return l.failure == nil && !l.left() && c.movingShare(l, back+0.3, l.lastSeen()) == 0
	}
	if !stopped(hidden) {
		return
	}
	// The time away may have ended the game, as a stall of that length would.
	away := c.troubled(pause{start: p.start, length: p.length})
	c.play(away)
	if stopped(away) {
		return
	}
	seen := "After its tab was hidden for " + number.Short(p.length.Seconds(), 0) + " s and shown again, nothing in the game moves"
	if !hidden.controls.listens() {
		c.find(finding(check.NeverResumes, seen+"."))
		return
	}
	// Many games wait for the player to go on.
	player := newPlayer(hidden, 0)
	openers := player.openers()
	if hidden.controls.Keys {
		openers = append(openers, opener{key: "KeyP"}, opener{key: "Escape"})
	}
	urged := c.troubled(pause{start: p.start, length: p.length, hidden: true})
	urged.inputs = cutInputs(urged.inputs, back)
	player.seconds = player.steeringStart(openers) + 1.5
	for _, in := range slices.Concat(player.open(openers), player.steer(player.steeringStart(openers), false)) {
		in.At += back
		urged.inputs = append(urged.inputs, in)
	}
	sortInputs(urged.inputs)
	urged.Length = seconds(back + player.seconds)
	c.play(urged)
	switch {
	case !stopped(urged):
	case changes(hidden.checksum.Since(p.start.Seconds()-0.001)) > 0:
		c.remark(seen + ". It shows another picture, so it may wait for something that the check did not press.")
	default:
		c.find(finding(check.NeverResumes, seen+", and no usual key or click starts it."))
	}
}
