package yourgame

import (
	"context"
	"errors"
	"slices"
	"time"

	"ticklab/app/internal/job"
	"ticklab/sim/check"
	"ticklab/sim/check/game"
)

// sampleSeconds is long enough for all the sample game's faults to show.
const sampleSeconds = 4

// play is what the reader pressed, and for how many wall seconds they played.
type play struct {
	inputs  []game.Input
	seconds float64
}

// presses returns the input without the pointer's moves, which come whenever it strays over a lane.
func (p play) presses() []game.Input {
	return slices.DeleteFunc(slices.Clone(p.inputs), func(in game.Input) bool { return in.Type == "pointermove" })
}

// checker is the state of the room's check, which is the very check that the command makes of the same play.
type checker struct {
	play play // that is checked; with no input, the check plays by itself
	due  bool // a check starts as soon as the lanes on screen have loaded
	job  job.Runner
	stop func()
	done float64 // from 0 to 1

	// Of the last check that ended:
	outcome  game.Outcome
	failure  error
	outdated bool // the game may have been edited since, or another check has been asked for
}

func (c *checker) busy() bool { return c.due || c.job.Running() }

// cancel ends any check. What the last one found stays, as outdated.
func (c *checker) cancel() {
	c.job.Cancel()
	if c.stop != nil {
		c.stop()
	}
	c.due, c.done, c.outdated = false, 0, true
}

// result returns the result that holds now, which is empty while there is none.
func (c *checker) result() check.Result {
	if c.outdated {
		return check.Result{}
	}
	return c.outcome.Result
}

// request returns the check of a play, with the room's settings.
func (r *room) request(p play) game.Request {
	request := game.Request{
		Machines: r.machines, Watches: r.watches, Inputs: p.inputs, Seconds: p.seconds, From: r.from,
		Network: r.options.Network, Script: r.options.Script,
		Captures: map[string][]time.Duration{},
	}
	if r.game == sample && len(p.inputs) == 0 && r.from == 0 {
		request.Seconds = sampleSeconds
	}
	for lane, c := range r.captures {
		request.Captures[lane] = c.times
	}
	return request
}

// playedOn reports whether the reader has done anything that the check has not been given.
func (r *room) playedOn() bool { return !slices.Equal(r.played().inputs, r.check.play.inputs) }

// pressedOn is [room.playedOn] for more than moves of the pointer.
func (r *room) pressedOn() bool { return !slices.Equal(r.played().presses(), r.check.play.presses()) }

// checkPlay checks what the reader has played. It pauses the lanes, which would slow the check down.
func (r *room) checkPlay() {
	r.session.pause()
	r.takePlay()
	r.checkAgain()
}

func (r *room) takePlay() {
	r.check.play = r.played()
	r.check.play.inputs = slices.Clone(r.check.play.inputs)
}

// checkAgain asks for a new check. A pointer that has only strayed does not take the place of self-play.
func (r *room) checkAgain() {
	if r.pressedOn() {
		r.takePlay()
	}
	r.check.cancel()
	r.check.due = true
	r.wake()
}

// followLanes starts a check that is due, or gives it up if the game cannot even be shown.
func (r *room) followLanes() {
	switch {
	case r.session.phase == stopped && r.check.busy():
		r.check.cancel()
	case r.session.phase == playing && r.check.due:
		r.check.start(r.browser.unseen(r.address()), r.request(r.check.play).Plan())
	}
}

func (c *checker) start(browser game.Browser, plan game.Plan) {
	if plan.From >= plan.Length {
		c.due, c.outdated, c.outcome = false, false, game.Outcome{}
		c.failure = errors.New("the play ends before the time to compare from. Play for longer, or set an earlier time under Options")
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	c.due, c.stop = false, stop
	c.job.Start("Checking", func(progress func(float64) bool) (string, error) {
		defer stop()
		outcome, err := game.Check(ctx, browser, plan, func(done float64) {
			if progress(done) {
				c.done = done
			}
		})
		if ctx.Err() == nil {
			c.outcome, c.failure, c.outdated = outcome, err, false
		}
		return "", nil
	})
}

// toSave returns the play that the command is to repeat: the checked one, unless the reader has played on.
func (r *room) toSave() play {
	if r.playedOn() {
		return r.played()
	}
	return r.check.play
}

// save offers one of the command's files. The page checks that play too, so that both give one verdict.
func (r *room) save(name string) {
	if r.playedOn() {
		r.checkPlay()
	}
	for _, file := range r.request(r.check.play).Files() {
		if file.Name == name {
			r.browser.save(name, file.Content())
		}
	}
}
