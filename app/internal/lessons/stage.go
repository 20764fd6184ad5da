package lessons

import (
	"strconv"
	"time"

	"ticklab/sim"
	"ticklab/sim/link"
	"ticklab/sim/setting"
)

// An attempt's stage is what a reload must not forget: the prediction, and when and under
// which settings the verdict was read. The link carries it, beside the change itself.

// replayEffort bounds the run that reads a verdict again, so that a link cannot hold up
// the page. Every lesson's own run takes far less.
const replayEffort = sim.Budget / 200

// unstaged returns an experiment without a stage.
func unstaged(e link.Experiment) link.Experiment {
	return unjudged(e).Unset(link.All, link.Guess.Name)
}

func unjudged(e link.Experiment) link.Experiment {
	return e.Unset(link.All, link.Judged.Name).Unset(link.All, link.JudgedOn.Name)
}

// staged returns an experiment with the stage of an attempt, or with none if that is nil.
func (a *attempt) staged(e link.Experiment) link.Experiment {
	e = unstaged(e)
	if a != nil && a.predicted {
		e, _ = e.Set(link.All, link.Guess.Name, strconv.Itoa(a.prediction+1))
	}
	// A link holds no taps or spikes. After a run that they spoilt, a reload watches a new one.
	if a == nil || a.phase != judged || a.surprised() && a.verdict.disturbed {
		return e
	}
	e, _ = e.Set(link.All, link.Judged.Name, setting.Format(a.verdict.at.Seconds()))
	if simulated(a.changed(e)) != a.verdict.settings {
		e, _ = e.Set(link.All, link.JudgedOn.Name, a.verdict.settings)
	}
	return e
}

// changed returns an experiment with the lesson's change made.
func (l *lesson) changed(e link.Experiment) link.Experiment {
	e, _ = e.Set(subject, l.setting, l.value)
	return e
}

// resume returns an attempt at the stage that an experiment carries.
func (l *lesson) resume(e link.Experiment) *attempt {
	a, v := &attempt{lesson: l}, e.Values(link.All)
	guess := int(v.Int(link.Guess))
	if guess == 0 {
		return a
	}
	a.predict(guess - 1)
	if settings := v.Text(link.JudgedOn); settings != "" {
		then, _, _ := e.Catalog().Parse(settings)
		e = then.ShownAs(e)
	}
	if again, ok := l.replay(e, v.Duration(link.Judged)); ok {
		a.phase, a.verdict = judged, again
	}
	return a
}

// replay reads a verdict again from a run of its own, since a link holds no results. It
// makes the lesson's change itself: the reader may have moved the control on since.
func (l *lesson) replay(e link.Experiment, at time.Duration) (v verdict, ok bool) {
	if at < l.watch || !l.fits(e) || e.Real() {
		return verdict{}, false
	}
	run := sim.New(l.changed(e))
	if !run.Advance(at, replayEffort) {
		return verdict{}, false
	}
	return l.read(run, at), true
}
