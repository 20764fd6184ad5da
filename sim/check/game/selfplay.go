package game

import (
	"maps"
	"slices"

	"ticklab/sim/check"
)

// chooseInput plays the slowest lane with no input, and then with the given input or self-play's.
func (c *checker) chooseInput() {
	c.idle = c.tryInput(nil)
	c.control = c.idle
	switch {
	case len(c.plan.Inputs) > 0:
		c.result.Played.Input = check.GivenInput
		c.control = c.tryInput(c.plan.Inputs)
	case !c.plan.Idle && c.idle.controls.listens() && crash([]*Lane{c.idle}) == nil:
		c.result.Played.Input = check.SelfPlay
		c.control = c.selfPlay()
		c.plan.Inputs = c.control.inputs
	}
}

func (k Controls) listens() bool { return k.Keys || k.Pointer || k.Touch }

// tryInput plays the slowest lane with some input.
func (c *checker) tryInput(inputs []Input) *Lane {
	l := c.laneWith(inputs)
	c.play(l)
	return l
}

func (c *checker) laneWith(inputs []Input) *Lane {
	l := c.newLane(c.byRate[0])
	l.inputs = cutInputs(inputs, c.plan.Length.Seconds())
	sortInputs(l.inputs)
	l.studies, l.findsGlobals = true, len(c.plan.Watches) == 0
	return l
}

// attempt is one try at playing the game.
type attempt struct {
	lane  *Lane
	score float64
}

// goodEnough is the score of an attempt that steers the game, and keeps it moving for over half the time.
const goodEnough = 2.55

// selfPlay returns the best of some tries at playing. The first presses all the usual ways past a
// title screen. A key that starts one game pauses another, so later tries each press one.
func (c *checker) selfPlay() *Lane {
	p := newPlayer(c.idle, c.plan.Length.Seconds())
	best := c.attempt(p, p.openers(), true)
	others := p.otherOpeners(best.score > 0)
	for _, openers := range others {
		if best.score >= goodEnough || c.err != nil {
			break
		}
		if next := c.attempt(p, openers, best.score == 0); next.score > best.score {
			best = next
		}
	}
	if best.score < 0 {
		return c.idle
	}
	return best.lane
}

// attempt presses some openers, follows the menus that they lead to, and then steers. Its score is
// 0 if the input changed nothing, 1 if the openers did and 2 if the steering did, plus the share of
// the time in which the game moved. An attempt that crashes the game or leaves its page scores -1.
func (c *checker) attempt(p player, openers []opener, tapsOpeners bool) attempt {
	const mostMenus = 2
	opened := c.laneWith(p.open(openers))
	for menus := 0; ; menus++ {
		opened.findsGlobals = false
		opened.Length = min(opened.Length, seconds(p.steeringStart(openers)+1))
		c.play(opened)
		p.learn(opened.controls)
		more := p.newButtons(opened.controls, openers)
		if len(more) == 0 || menus == mostMenus {
			break
		}
		openers = slices.Concat(openers, more)
		opened = c.laneWith(p.open(openers))
	}
	start := p.steeringStart(openers)
	steered := c.tryInput(slices.Concat(p.open(openers), p.steer(start, tapsOpeners)))
	switch {
	case steered.crashed(), steered.left(), steered.News.Errors > c.idle.News.Errors && c.movingShare(steered, 0, steered.lastSeen()) == 0:
		return attempt{steered, -1}
	case !c.looksDifferent(steered, c.idle):
		return attempt{steered, 0}
	}
	score := 1 + c.movingShare(steered, min(start, steered.lastSeen()/2), steered.lastSeen())
	if !c.looksDifferent(steered, opened) {
		// The steering may matter only later, so the comparison goes on for as long as it takes.
		opened = c.laneWith(p.open(openers))
		opened.enough = func(l *Lane) bool { return c.looksDifferent(l, steered) }
		c.play(opened)
	}
	if c.looksDifferent(steered, opened) {
		score++
	}
	return attempt{steered, score}
}

// changedByInput lists what the input made a difference to. A difference that two equal plays show
// as soon is not the input's doing.
func (c *checker) changedByInput() []string {
	changed := c.differences(c.control, c.idle)
	for name, at := range c.differences(c.control, c.asGiven[0]) {
		if at <= changed[name] && (name != check.ThePicture || !c.inputShowsMore()) {
			delete(changed, name)
		}
	}
	return slices.Sorted(maps.Keys(changed))
}

// inputShowsMore reports whether both plays with the input drew a kind of thing that the play without it never did.
func (c *checker) inputShowsMore() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(c.control.film.tracks)), func(kind string) bool {
		return c.asGiven[0].film.tracks[kind] != nil && c.idle.film.tracks[kind] == nil
	})
}

// pressed lists the keys of some input, and "click" and "pointer", each once.
func pressed(inputs []Input) []string {
	names := []string{}
	for _, in := range inputs {
		name := in.Code
		switch {
		case name != "":
		case in.IsPress():
			name = "click"
		default:
			name = "pointer"
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
